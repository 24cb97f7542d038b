"""A single trick on its own, for examples: which cards may be played to it, and which wins."""

from collections.abc import Sequence

from tarokk.engine.deal import opening_state
from tarokk.engine.game import ANY_CARD, Game
from tarokk.engine.phase import Refusal
from tarokk.engine.phases import tricks
from tarokk.engine.state import State


def _position(
    game: Game,
    trick: Sequence[str],
    hand: Sequence[str],
    trumps: str,
    first_trick: bool,
    played: Sequence[str],
) -> State:
    # With the whole pack in every other hand, this is not the last trick, which has rules of its own.
    state = opening_state(game, [game.setup.in_play] * game.seats, [], 0, 1, {})
    order = state.seating.order
    if len(trick) < len(order):
        state.hands[order[len(trick)]] = sum(game.bits[code] for code in hand)
    state.trumps = game.trumps(trumps) if trumps else state.trumps
    state.first_leader = order[0]
    tricks.begin(state)
    state.may_declare = ()
    if not first_trick:
        gone = sum(game.bits[code] for code in played)
        state.holds = tuple(hold for hold in state.holds if hold.until != ANY_CARD and not hold.until & gone)
    moves = tricks.moves(state, None)
    next(moves)
    for code in trick:
        moves.send(code)
    return state


def judge_hand(
    game: Game,
    trick: Sequence[str],
    hand: Sequence[str],
    *,
    trumps: str = "",
    first_trick: bool = False,
    played: Sequence[str] = (),
) -> tuple[tuple[str, ...], dict[str, Refusal]]:
    """The cards of the hand that may be played to the unfinished trick, and why not the others."""
    why: dict[str, Refusal] = {}
    return next(tricks.moves(_position(game, trick, hand, trumps, first_trick, played), why)), why


def winning_card(game: Game, trick: Sequence[str], trumps: str = "") -> str:
    """The card that takes a complete trick."""
    state = _position(game, trick, (), trumps, False, ())
    return trick[state.seating.order.index(state.tricks[0][2])]
