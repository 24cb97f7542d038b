"""A deal as the page draws it, from what the person at the bottom seat may know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any

from tarokk.book.move_words import double_named, move_label
from tarokk.book.refusals import refusal_words
from tarokk.engine.illegal import IllegalMove
from tarokk.engine.moves import HAND_VERBS, verb_of
from tarokk.engine.view import View
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Option
from tarokk.mechanisms.wording.phrases import suit_name
from tarokk.model.events import HIDDEN
from tarokk.studio.match_sheet import match_json, outcome_json
from tarokk.studio.menu import bid_levels, menu
from tarokk.studio.pictures import card_json
from tarokk.studio.turns import SEAT, PickedCards, is_persons_turn, selection, why_only_pass
from tarokk.table.hands import sorted_hand
from tarokk.table.narration import names_at, narrate, news, setup_in, task
from tarokk.table.session import Session
from tarokk.text.language import Language
from tarokk.text.message import Listing, Sayable, capitalised, msg

# What is said with these binds its speaker for the whole deal.
_BINDING_VERBS = ("announce", "contra")
# Cards that were received or shown lie on the table for so many tricks.
_TRICKS_ON_SHOW = 2


def table_json(
    session: Session, wanted: Sequence[str], refusal: IllegalMove | None, language: Language
) -> dict[str, Any]:
    """`wanted` are the moves that the person has selected and not yet confirmed."""
    deal, lineup = session.deal, session.series.lineup
    view = deal.view(SEAT)
    setup, names, say = setup_in(lineup, view.contract), names_at(lineup), language.say
    is_asked = is_persons_turn(session)
    legal = deal.legal_moves() if is_asked else ()
    due = selection(deal, wanted) if is_asked else None

    def card(code: str) -> dict[str, str]:
        return card_json(setup.pack.by_code[code], setup, language)

    def reason(illegal: IllegalMove | None) -> dict[str, Any] | None:
        if illegal is None:
            return None
        words = refusal_words(lineup.variant, lineup.seats, illegal, view.contract)
        return {"words": " ".join(map(say, words)), "setting": illegal.setting}

    # While the person plays for a hand that lies open, it changes places with their own.
    owner = view.player if legal and view.player is not None and view.open_hands[view.player] else SEAT
    hand = [
        card(code) | _playing(code, view, legal, due)
        for code in _in_order(setup, view.open_hands[owner] or view.hand, view.trumps)
    ]
    offered = [move for move in menu(deal, setup, legal) if move not in {one["move"] for one in hand}]
    levels = bid_levels(setup, offered)
    trick = view.tricks[-1] if view.tricks and not view.trick.plays else view.trick
    return {
        "seed": session.series.seed,
        "deals": [[move for _, move in one.history] for one in session.series.deals],
        "may_undo": any(seat == SEAT for one in session.series.deals for seat, _ in one.history),
        "to_move": deal.to_move,
        "is_asked": is_asked,
        "sits_out": SEAT in view.sitting_out,
        "task": say(task(setup, view, legal)) if legal else None,
        "refusal": reason(refusal or (due.refusal if due else None)),
        "forced": reason(why_only_pass(session) if is_asked else None),
        "selection": due and _selection_json(due, language),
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
        "whose_hand": say(msg("play.hand_of", who=names[owner])) if owner != SEAT else "",
        "choices": [
            {
                "move": move,
                "label": say(_choice_label(setup, view, move, offered)),
                "card": card(code) if (code := _card_in(move)) in setup.pack.by_code else None,
                "legal": move in legal,
                "level": levels.get(move),
            }
            for move in offered
        ],
        "trick": [{"seat": seat, **card(code)} for seat, code in trick.plays],
        "winner": trick.winner,
        "on_show": [
            {
                "label": say(capitalised(label)),
                "cards": [card(code) for code in _in_order(setup, codes, view.trumps)],
            }
            for label, codes in _on_show(view, names, owner)
            if _in_order(setup, codes, view.trumps)
        ],
        "facts": [say(fact) for fact in _facts(view, setup, names)],
        "news": [say(words) for words in news(setup, view, names)],
        "log": [
            {"text": say(words), "is_trick": following == ""}
            for words, following in pairwise((*narrate(setup, view, names), None))
            if words
        ],
        "match": match_json(session, language),
        "outcome": outcome_json(session, language) if deal.finished else None,
    }


def _in_order(setup: Setup, codes: Sequence[str], trumps: str | None) -> list[str]:
    copies = Counter(codes)
    ranked = (card.code for suit in sorted_hand(setup, codes, trumps).values() for card in suit)
    distinct = dict.fromkeys((*ranked, *(code for code in codes if code in setup.pack.by_code)))
    return [code for code in distinct for _ in range(copies[code])]


def _selection_json(due: PickedCards, language: Language) -> dict[str, Any]:
    own = f"play.confirm.{due.verb}"
    label = language.text(own if language.has(own) else "play.confirm.any")
    return {"size": due.size, "chosen": due.chosen, "is_enough": due.is_enough, "label": label}


def _playing(code: str, view: View, legal: Sequence[str], due: PickedCards | None) -> dict[str, Any]:
    """A click on a card makes its move even if that is illegal, so that the refusal can be explained."""
    is_card_due = bool(legal) and view.player is not None
    move = f"{due.verb} {code}" if due else code if is_card_due else ""
    is_new = code in view.drawn + view.received and not view.tricks
    return {"move": move, "legal": move in (due.open + due.chosen if due else legal), "is_new": is_new}


def _card_in(move: str) -> str:
    verb, _, card = move.partition(" ")
    return card if verb in HAND_VERBS else move


def _label(setup: Setup, view: View, move: str, at: int) -> Sayable:
    return double_named(move_label(setup, move), setup, view, move, at)


def _choice_label(setup: Setup, view: View, move: str, offered: Sequence[str]) -> Sayable:
    """Among contracts, a suit's name alone would not say that it is for trumps."""
    label = _label(setup, view, move, len(view.history))
    is_a_suit = verb_of(move) == "trump" and setup.pack.suit_called(move.partition(" ")[2])
    return msg("play.trumps", suit=label) if is_a_suit and "bid" in map(verb_of, offered) else label


def _last_words(view: View, setup: Setup, seat: int) -> Sayable:
    """All that a player said in their latest turn. A pass that only ends the turn is left out."""
    if view.tricks or view.trick.plays:
        return ""
    spoken = [
        (mover, move, at) for at, (mover, move) in enumerate(view.history) if verb_of(move) not in HAND_VERBS
    ]
    while spoken and spoken[-1][0] != seat:
        spoken.pop()
    turn = list(takewhile(lambda made: made[0] == seat, reversed(spoken)))[::-1]
    telling = [made for made in turn if made[1] != "pass"] or turn[:1]
    return (
        Listing(tuple(_label(setup, view, move, at) for _, move, at in telling), "comma") if telling else ""
    )


def _roles(view: View, seat: int) -> Iterator[Sayable]:
    if view.tricks or view.trick.plays:
        yield msg("play.tricks", n=sum(trick.winner == seat for trick in view.tricks))
    if seat == view.dealer:
        yield msg("term.dealer")
    if seat == view.declarer:
        yield msg("term.declarer")
    if seat != SEAT and view.sides[seat] is not None and view.sides[seat] == view.sides[SEAT]:
        yield msg("play.ally")
    if (bid := view.bids[seat]) is not None:
        yield msg("play.bid", n=bid)


def _on_show(view: View, names: Sequence[Sayable], owner: int) -> Iterator[tuple[Sayable, Sequence[str]]]:
    """`owner`'s hand is the one at the bottom of the table."""
    if owner != SEAT:
        yield msg("play.own_hand"), view.hand
    for seat, hand in enumerate(view.open_hands):
        if hand and seat not in (SEAT, owner):
            yield msg("play.open_hand", who=names[seat]), hand
    is_turned_up = len(view.stock) == 1
    if view.face_up[1:] and not any(verb_of(move) == "take" for _, move in view.history):
        yield from ((msg("move.packet", n=number), heap) for number, heap in enumerate(view.face_up, 1))
    else:
        lying = [code for heap in view.face_up for code in heap]
        yield msg("play.turned_up" if len(lying) == 1 == len(view.face_up) else "term.stock"), lying
    if not any(view.face_up) and len(view.tricks) < _TRICKS_ON_SHOW:
        yield msg("play.turned_up" if is_turned_up else "term.stock"), view.stock
    if len(view.tricks) < _TRICKS_ON_SHOW:
        yield msg("play.received"), view.received
        yield msg("play.drawn"), view.drawn if set(view.drawn) != set(view.stock) else ()
        for seat, name in enumerate(names):
            moves = (move.partition(" ") for mover, move in view.history if mover == seat != SEAT)
            yield (
                msg("play.shown", who=name),
                [c for verb, _, c in moves if verb in HAND_VERBS and c != HIDDEN],
            )


def _facts(view: View, setup: Setup, names: Sequence[Sayable]) -> Iterator[Sayable]:
    if suit := setup.pack.suit_called(view.trumps or ""):
        yield msg("play.trumps", suit=capitalised(suit_name(suit)))
    if view.contract:
        yield msg("play.contract", name=move_label(setup, f"bid {view.contract}"))
    is_drawn_from = setup.most_tricks > max(setup.deal.hand) and view.stock_size > sum(map(len, view.face_up))
    if is_drawn_from and view.phase == "tricks":
        yield msg("play.stock_left", n=view.stock_size)
    for code in view.called:
        yield msg("play.called", card=move_label(setup, code))
    options = {one.spelling for one in setup.actions if isinstance(one, Option)} - {"pass"}
    spoken: dict[int, list[Sayable]] = {}
    for at, (seat, move) in enumerate(view.history):
        if verb_of(move) in _BINDING_VERBS or move in options:
            spoken.setdefault(seat, []).append(_label(setup, view, move, at))
    for seat, labels in spoken.items():
        yield msg("play.said_by", who=names[seat], list=Listing(tuple(labels), "comma"))
