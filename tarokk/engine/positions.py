"""A single trick on its own, for examples: which cards may be played to it, and which wins.

The steps of the deal are left out, so nobody has done or said anything.
"""

from collections.abc import Sequence

from tarokk.engine.dealing import distinct_cards, opening_state
from tarokk.engine.effects import set_contract, set_trumps
from tarokk.engine.game import Game
from tarokk.engine.places import trick_seats
from tarokk.engine.stages.tricks import CardStage, open_trick
from tarokk.engine.state import State
from tarokk.engine.witnessing import why_won
from tarokk.model.duties import Refusal


def _position(
    game: Game, trick: Sequence[str], hand: Sequence[str], trumps: str, contract: str, gone: Sequence[str]
) -> State:
    # With the whole pack in every other hand, this is not the last trick, which has rules of its own.
    state = opening_state(game, [game.plan.in_play] * game.seats, [], 0, 1, {})
    if contract:
        set_contract(state, game.plan.contracts[contract])
    on_table, own, earlier = distinct_cards(game, [trick, hand, gone])
    order = state.seating.order
    if len(trick) < len(order):
        state.hands[order[len(trick)]] = sum(own)
    state.opening_hands = tuple(state.hands)
    open_trick(state, order[0])
    state.trick, state.on_table, state.gone = list(trick), sum(on_table), sum(earlier)
    set_trumps(state, trumps or state.trumps.suit)
    return state


def judge_hand(
    game: Game,
    trick: Sequence[str],
    hand: Sequence[str],
    *,
    trumps: str = "",
    contract: str = "",
    first_trick: bool = False,
    played: Sequence[str] = (),
) -> tuple[tuple[str, ...], dict[str, Refusal]]:
    """The cards of the hand that may be played to the unfinished trick, and why not the others."""
    state = _position(game, trick, hand, trumps, contract, () if first_trick else played)
    if not first_trick:
        # A card that is in no deck stands for the earlier tricks.
        state.gone |= game.plan.deck.everything + 1
        state.tricks_won[state.leader] = 1
    why: dict[str, Refusal] = {}
    moves = next(CardStage(state.game.plan.play, state.game).moves(state, why))
    return tuple(move for move in moves if move in game.bits), why


def judge_trick(game: Game, trick: Sequence[str], trumps: str = "", contract: str = "") -> tuple[int, str]:
    """The place of the card that takes a complete trick, and why it does."""
    state = _position(game, trick, (), trumps, contract, ())
    winner = CardStage(state.game.plan.play, state.game).gather(state)
    return trick_seats(state).index(winner), why_won(state, 0)


def winning_card(game: Game, trick: Sequence[str], trumps: str = "", contract: str = "") -> str:
    return trick[judge_trick(game, trick, trumps, contract)[0]]
