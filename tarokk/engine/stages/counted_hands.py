"""Declaring so many cards of a kind, and showing them: part of a turn to announce, or of the first trick."""

from collections.abc import Iterator

from tarokk.engine.codes import one_of
from tarokk.engine.effects import show
from tarokk.engine.places import mask_of
from tarokk.engine.stage import Judged, Reasons, rule_out
from tarokk.engine.state import State
from tarokk.model.duties import Refusal
from tarokk.model.speech import CountedHand, CountedHands

_TOO_FEW = Refusal("declaration", "declarations")


def _rules(state: State) -> CountedHands:
    assert state.game.plan.counted_hands
    return state.game.plan.counted_hands


def _pools(state: State, seat: int, hand: int) -> tuple[int, int]:
    """The cards that count, and those that may make up the number."""
    rules = _rules(state)
    cards = mask_of(state, rules.cards, (seat,))
    discarded = state.discards.get(seat, 0) & cards if rules.discards_stand_in else 0
    return hand & cards, hand & mask_of(state, rules.stand_ins, (seat,)) & ~cards | discarded


def declarable(state: State, seat: int, hand: int) -> list[CountedHand]:
    rules = _rules(state)
    held, spare = (pool.bit_count() for pool in _pools(state, seat, hand))
    return [
        kind
        for kind in rules.kinds
        if kind.count <= held + spare and not (rules.exactly and held > kind.count)
    ]


def options(state: State, seat: int) -> Iterator[Judged]:
    possible = [] if seat in state.declared else declarable(state, seat, state.hands[seat])
    for kind in _rules(state).kinds:
        yield f"announce {kind.id}", None if kind in possible else _TOO_FEW


def showable(state: State, seat: int, why: Reasons) -> tuple[str, ...]:
    names = state.game.names("show")
    held, spare = _pools(state, seat, state.hands[seat])
    allowed = held & ~state.showing
    if allowed.bit_count() < state.to_show:
        allowed |= spare & ~state.showing
    if why is not None:
        rule_out(why, names[spare & ~state.showing & ~allowed], "stand_in", "declarations.stand_ins")
        rule_out(why, names[state.hands[seat] & ~allowed], "show", "declarations.shown")
        rule_out(why, state.game.plays[state.hands[seat]], "show_first", "declarations.shown")
    return names[allowed]


def play(state: State, seat: int, move: str) -> bool:
    """Makes the move if it is a declaration or shows a card, and says whether it was."""
    rules = state.game.plan.counted_hands
    verb, _, name = move.partition(" ")
    if state.to_show:
        own = state.hands[seat] | state.discards.get(seat, 0)
        card = one_of(state.game.bits[name] & own & ~state.showing)
        state.showing |= card
        state.to_show -= 1
        show(state, seat, card, move)
        return True
    for kind in rules.kinds if rules and verb == "announce" else ():
        if kind.id == name:
            state.say(move)
            state.declared, state.showing = {**state.declared, seat: kind}, 0
            state.to_show = kind.count if _rules(state).shown else 0
            return True
    return False
