"""Each player gives cards to another, and sees none of those received until all have given."""

from tarokk.engine.phase import Reasons
from tarokk.engine.state import State


def begin(state: State) -> bool:
    passing = state.game.setup.passing
    if passing is None or passing.direction_in(state.number) == "nobody":
        return False
    state.given = dict.fromkeys(state.seating.order, 0)
    return state.go_round(state.seating.order)


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    return state.game.gifts[state.hands[state.turn]]


def play(state: State, move: str) -> bool:
    game, seat = state.game, state.turn
    passing = game.setup.passing
    assert passing
    bit = game.bits[move.removeprefix("give ")]
    state.hands[seat] ^= bit
    given = state.given[seat] = state.given[seat] | bit
    if given.bit_count() < passing.cards or state.go_round(state.waiting):
        return False
    order = state.seating.order
    step = {"next": 1, "previous": -1, "opposite": game.active // 2}[passing.direction_in(state.number)]
    for place, giver in enumerate(order):
        receiver = order[(place + step) % game.active]
        state.received[receiver] = state.given[giver]
        state.hands[receiver] |= state.given[giver]
    return True
