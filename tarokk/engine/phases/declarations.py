"""Declaring cards in hand, and showing them. Part of a turn in the announcements or in the first trick."""

from collections.abc import Iterator

from tarokk.engine.phase import Option, Reasons, Refusal, rule_out
from tarokk.engine.state import State
from tarokk.mechanisms.combinations.keys import Declaration, Declarations

_TOO_FEW = Refusal("declaration", "declarations")


def _rules(state: State) -> Declarations:
    assert state.game.setup.declarations
    return state.game.setup.declarations


def _pools(state: State, seat: int, hand: int) -> tuple[int, int]:
    """The cards that count, and those that may make up the number."""
    rules, trumps = _rules(state), state.trumps.cards
    cards = rules.cards.under(trumps)
    discarded = state.discards.get(seat, 0) & cards if rules.discards_stand_in else 0
    return hand & cards, hand & rules.stand_ins.under(trumps) & ~cards | discarded


def declarable(state: State, seat: int, hand: int) -> list[Declaration]:
    rules = _rules(state)
    held, spare = (pool.bit_count() for pool in _pools(state, seat, hand))
    return [
        kind
        for kind in rules.kinds
        if kind.count <= held + spare and not (rules.exactly and held > kind.count)
    ]


def options(state: State) -> Iterator[Option]:
    seat = state.turn
    possible = [] if seat in state.declared else declarable(state, seat, state.hands[seat])
    for kind in _rules(state).kinds:
        yield f"announce {kind.id}", None if kind in possible else _TOO_FEW


def showable(state: State, why: Reasons) -> tuple[str, ...]:
    seat, names = state.turn, state.game.shows
    held, spare = _pools(state, seat, state.hands[seat])
    shown = state.shown[seat]
    allowed = held & ~shown
    if allowed.bit_count() < state.to_show:
        allowed |= spare & ~shown
    if why is not None:
        rule_out(why, names[spare & ~shown & ~allowed], "stand_in", "declarations.stand_ins")
        rule_out(why, names[state.hands[seat] & ~allowed], "show", "declarations.shown")
        rule_out(why, state.game.plays[state.hands[seat]], "show_first", "declarations.shown")
    return names[allowed]


def play(state: State, move: str) -> bool:
    """Makes the move if it is a declaration or shows a card, and says whether it was."""
    rules, seat = state.game.setup.declarations, state.turn
    verb, _, name = move.partition(" ")
    if verb == "show":
        state.shown[seat] |= state.game.bits[name]
        state.to_show -= 1
        return True
    for kind in rules.kinds if rules and verb == "announce" else ():
        if kind.id == name:
            state.declared[seat], state.shown[seat] = kind, 0
            state.to_show = kind.count if _rules(state).shown else 0
            return True
    return False
