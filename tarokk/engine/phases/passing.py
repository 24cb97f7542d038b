"""Each player gives cards to another, and sees none of those received until all have given."""

from tarokk.engine.phase import Moves, Reasons
from tarokk.engine.state import State


def begin(state: State) -> bool:
    passing = state.game.setup.passing
    if passing is None or passing.direction_in(state.number) == "nobody":
        return False
    state.given = dict.fromkeys(state.seating.order, 0)
    return state.go_round(state.seating.order)


def moves(state: State, why: Reasons) -> Moves:
    gifts, passing, hands = state.game.gifts, state.game.setup.passing, state.hands
    assert passing
    while True:
        seat = state.turn
        offered = [gifts.moves[code] for code in state.game.plays.of(hands[seat])]
        kept = hands[seat].bit_count() + state.given[seat].bit_count() - passing.cards
        while len(offered) > kept:
            move = yield tuple(offered)
            state.history.append((seat, move))
            offered.remove(move)
            bit = gifts.bits[move]
            hands[seat] ^= bit
            state.given[seat] |= bit
        if not state.go_round(state.waiting):
            _hand_over(state, passing.direction_in(state.number))
            yield ()


def _hand_over(state: State, direction: str) -> None:
    order = state.seating.order
    step = {"next": 1, "previous": -1, "opposite": len(order) // 2}[direction]
    for giver, receiver in zip(order, state.seating.rounds[order[step]], strict=True):
        state.received[receiver] = state.given[giver]
        state.hands[receiver] |= state.given[giver]
