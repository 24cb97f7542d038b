"""Throwing the deal in for a hand that the rules name."""

from tarokk.engine.phase import Reasons, Refusal, open_moves
from tarokk.engine.state import State


def begin_after_deal(state: State) -> bool:
    return _begin(state, "after_deal")


def begin_after_discard(state: State) -> bool:
    return _begin(state, "after_discard")


def _begin(state: State, moment: str) -> bool:
    annul = state.game.setup.annul
    if annul is None or annul.when != moment:
        return False
    seats = state.seating.order if state.declarer is None else state.seating.rounds[state.declarer]
    if not annul.compulsory:
        # Everyone is asked, so that the order of turns gives no hand away.
        return state.go_round(seats)
    if any(_qualifies(state, seat) for seat in seats):
        state.ending = "annulled"
    return False


def _qualifies(state: State, seat: int) -> bool:
    annul, trumps = state.game.setup.annul, state.trumps.cards
    assert annul
    for hand in annul.hands:
        spoilt = hand.unless_discarded.under(trumps) & state.discards.get(seat, 0)
        if not spoilt and hand.holding.met_by(state.hands[seat], trumps):
            return True
    return False


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    refusal = None if _qualifies(state, state.turn) else Refusal("annul", "annul")
    return open_moves((("pass", None), ("annul", refusal)), why)


def play(state: State, move: str) -> bool:
    if move == "annul":
        state.ending = "annulled"
        return True
    return not state.go_round(state.waiting)
