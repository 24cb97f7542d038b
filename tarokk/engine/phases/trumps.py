"""The declarer names a suit as trumps."""

from tarokk.engine.phase import Reasons
from tarokk.engine.state import State
from tarokk.model.cards import SUIT_CODES


def begin(state: State) -> bool:
    return (
        state.game.setup.trumps == "named"
        and state.declarer is not None
        and state.go_round((state.declarer,))
    )


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    return tuple(f"trump {SUIT_CODES[suit]}" for suit in state.game.setup.trump_suits)


def play(state: State, move: str) -> bool:
    suit = state.game.setup.pack.suit_called(move.removeprefix("trump "))
    assert suit
    state.trumps = state.game.trumps(suit)
    return True
