"""A deal against the bots. The page keeps the seed and the moves, so a deal outlives a reload."""

from collections.abc import Iterator, Sequence
from typing import Any

from flask import Blueprint

from tarokk.book.explaining import move_label, move_words, refusal_words, result_words, trick_words
from tarokk.book.phrases import seat_names, suit_name
from tarokk.book.voice import voice
from tarokk.bots import KINDS
from tarokk.engine.phase import IllegalMove
from tarokk.engine.view import View
from tarokk.language import Language
from tarokk.message import Sayable, capitalised, msg
from tarokk.rules.setup import Setup
from tarokk.studio.pictures import card_json
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.table.session import Session

routes = Blueprint("play", __name__, url_prefix="/api/drafts/<id>")
SEAT = 0
# What a click on a card in the hand means in each phase.
_CARD_VERBS = {"tricks": "", "passing": "give ", "discard": "discard "}
_UNSPOKEN = ("give ", "discard ")


@routes.post("/play")
def play(id: str) -> dict[str, Any]:
    variant = asking.workshop().valid(asking.draft(id))
    players, language = asking.players(variant), voice(variant, asking.language().code)
    kind, action = asking.given("bots", str), asking.given("action", str, "")
    if kind not in KINDS:
        raise RefusedError("bad_request")
    bots = {seat: kind for seat in range(players) if seat != SEAT}
    session = Session.start(variant, players, bots, seed=asking.given("seed", str, "")[:40])
    try:
        for move in asking.given_words("moves"):
            session.deal.play(move)
    except IllegalMove:
        raise RefusedError("deal_outdated", 409) from None
    extras: dict[str, Any] = {}
    mover = session.deal.to_move
    if action == "undo":
        session.undo()
    elif action == "hint" and mover == SEAT:
        extras["hint"] = session.hint()
    elif action == "move" and mover == SEAT:
        try:
            session.deal.play(asking.given("move", str))
        except IllegalMove as refusal:
            words = refusal_words(variant, players, refusal, session.deal.view(SEAT).contract)
            extras["refusal"] = {"words": [language.say(one) for one in words], "setting": refusal.setting}
    elif action == "bot" and session.bot_to_move:
        # Cards that a bot puts away unseen are not worth a pause each.
        while session.bot_move().startswith(_UNSPOKEN) and session.deal.to_move == mover:
            continue
    return _table(session, language) | extras


def _table(session: Session, language: Language) -> dict[str, Any]:
    deal, head = session.deal, session.series.head
    view, table = deal.view(SEAT), head.variant.table(head.seats)
    setup = table.contracts.get(view.contract or "", table.setup)
    names, say = seat_names(setup), language.say
    legal = deal.legal_moves() if deal.to_move == SEAT else ()

    def card(code: str) -> dict[str, str]:
        return card_json(setup.pack.by_code[code], setup, language)

    def held(code: str) -> dict[str, Any]:
        move = _CARD_VERBS[view.phase] + code if view.phase in _CARD_VERBS else ""
        return {
            **card(code),
            "move": move,
            "legal": move in legal,
            "is_new": code in view.drawn + view.received,
        }

    hand = [held(code) for code in _in_order(view.hand, setup)]
    said = {
        seat: say(move_label(setup, move))
        for seat, move in (() if view.tricks or view.trick.plays else view.history)
        if not move.startswith(_UNSPOKEN)
    }
    trick = view.tricks[-1] if view.tricks and not view.trick.plays else view.trick
    return {
        "seed": session.series.seed,
        "moves": [move for _, move in deal.history],
        "may_undo": any(seat == SEAT for seat, _ in deal.history),
        "phase": view.phase,
        "to_move": deal.to_move,
        "clockwise": setup.direction == "clockwise",
        "seats": [
            {
                "name": say(name),
                "cards": view.hand_sizes[seat],
                "tricks": language.text("play.tricks", n=sum(one.winner == seat for one in view.tricks)),
                "said": said.get(seat),
                "roles": [say(capitalised(role)) for role in _roles(view, seat)],
            }
            for seat, name in enumerate(names)
        ],
        "hand": hand,
        "choices": [
            {"move": move, "label": say(move_label(setup, move))}
            for move in legal
            if move not in {one["move"] for one in hand}
        ],
        "trick": [{"seat": seat, **card(code)} for seat, code in trick.plays],
        "winner": trick.winner,
        "stock": [card(code) for code in view.stock] if not trick.plays else [],
        "facts": [say(fact) for fact in _facts(view, setup)],
        "log": [{"text": say(words), "is_trick": is_trick} for words, is_trick in _log(view, setup, names)],
        "result": [say(line) for line in result_words(head.variant, head.seats, deal.result(), names)]
        if deal.finished
        else None,
    }


def _in_order(hand: Sequence[str], setup: Setup) -> list[str]:
    places = {
        card.code: place for place, card in enumerate(card for suit in setup.orders.values() for card in suit)
    }
    return sorted(hand, key=lambda code: places.get(code, len(places)))


def _roles(view: View, seat: int) -> Iterator[Sayable]:
    if seat == view.dealer:
        yield msg("term.dealer")
    if seat == view.declarer:
        yield msg("term.declarer")
    if seat != SEAT and view.sides[seat] is not None and view.sides[seat] == view.sides[SEAT]:
        yield msg("play.ally")
    if (bid := view.bids[seat]) is not None:
        yield msg("play.bid", n=bid)


def _facts(view: View, setup: Setup) -> Iterator[Sayable]:
    if suit := setup.pack.suit_called(view.trumps or ""):
        yield msg("play.trumps", suit=capitalised(suit_name(suit)))
    if view.contract:
        yield msg("play.contract", name=move_label(setup, f"bid {view.contract}"))
    for code in view.called:
        yield msg("play.called", card=move_label(setup, code))


def _log(view: View, setup: Setup, names: Sequence[Sayable]) -> Iterator[tuple[Sayable, bool]]:
    """Each move, and after a trick's last card who won it."""
    endings = {trick.plays[-1][1]: trick for trick in view.tricks}
    for seat, move in view.history:
        yield move_words(setup, names[seat], move), False
        if move in endings:
            yield trick_words(setup, endings[move], view.trumps, names), True
