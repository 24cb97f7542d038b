"""A deal as the page draws it, from what the person at the bottom seat may know."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any

from tarokk.book.explaining import move_label, result_words
from tarokk.engine.moves import HAND_VERBS, verb_of
from tarokk.engine.view import View
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import suit_name
from tarokk.studio.pictures import card_json
from tarokk.table.hands import sorted_hand
from tarokk.table.narration import names_at, narrate, news, setup_in, task
from tarokk.table.session import Session
from tarokk.text.language import Language
from tarokk.text.message import Listing, Sayable, capitalised, msg

SEAT = 0


def table_json(session: Session, language: Language) -> dict[str, Any]:
    deal, lineup = session.deal, session.series.lineup
    view = deal.view(SEAT)
    setup, names, say = setup_in(lineup, view.contract), names_at(lineup), language.say
    legal = deal.legal_moves() if deal.to_move == SEAT else ()

    def card(code: str) -> dict[str, str]:
        return card_json(setup.pack.by_code[code], setup, language)

    hand = [
        card(held.code) | _playing(held.code, view, legal)
        for suit in sorted_hand(setup, view.hand).values()
        for held in suit
    ]
    trick = view.tricks[-1] if view.tricks and not view.trick.plays else view.trick
    result = result_words(lineup.variant, lineup.seats, deal.result(), names) if deal.finished else None
    return {
        "seed": session.series.seed,
        "moves": [move for _, move in deal.history],
        "may_undo": any(seat == SEAT for seat, _ in deal.history),
        "to_move": deal.to_move,
        "task": say(task(setup, view, legal)) if legal else None,
        "clockwise": setup.direction == "clockwise",
        "seats": [
            {
                "name": say(name),
                "cards": view.hand_sizes[seat],
                "said": say(_last_words(view, setup, seat)),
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
        "news": [say(words) for words in news(setup, view, names)],
        "log": [
            {"text": say(words), "is_trick": following == ""}
            for words, following in pairwise((*narrate(setup, view, names), None))
            if words
        ],
        "result": result and [say(line) for line in result],
    }


def _playing(code: str, view: View, legal: Sequence[str]) -> dict[str, Any]:
    """A click on a card makes its move even if that is illegal, so that the refusal can be explained."""
    verb = next((verb_of(move) for move in legal if verb_of(move) in HAND_VERBS), None)
    move = f"{verb} {code}" if verb else code if view.phase == "tricks" else ""
    is_new = code in view.drawn + view.received and view.phase != "tricks"
    return {"move": move, "legal": move in legal, "is_new": is_new}


def _last_words(view: View, setup: Setup, seat: int) -> Sayable:
    """All that a player said in their latest turn. A pass that only ends the turn is left out."""
    if view.tricks or view.trick.plays:
        return ""
    spoken = [(mover, move) for mover, move in view.history if verb_of(move) not in HAND_VERBS]
    while spoken and spoken[-1][0] != seat:
        spoken.pop()
    turn = [move for _, move in takewhile(lambda made: made[0] == seat, reversed(spoken))][::-1]
    telling = [move for move in turn if move != "pass"] or turn[:1]
    return Listing(tuple(move_label(setup, move) for move in telling), "comma") if telling else ""


def _roles(view: View, seat: int) -> Iterator[Sayable]:
    if view.phase in ("tricks", "finished"):
        yield msg("play.tricks", n=sum(trick.winner == seat for trick in view.tricks))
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
    moves = dict.fromkeys(move for _, move in view.history)
    if announced := tuple(move_label(setup, move) for move in moves if verb_of(move) == "announce"):
        yield msg("play.announced", list=Listing(announced, "comma"))
    yield from (move_label(setup, move) for move in moves if verb_of(move) == "contra")
