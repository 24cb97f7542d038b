"""Schnapsen against the teaching engine `schnapsen`: every turn, every legal move and the game points.

That engine has no closing, always leads the king of a marriage, and counts a marriage only when its owner
next wins a trick. So nobody closes here, and a deal with a marriage is compared only until ours ends.
"""

import sys
from collections.abc import Generator, Iterator
from random import Random
from typing import Any

from benchmarks.lockstep import report
from tarokk import Deal, Rules

_RANKS = {"ACE": "A", "TEN": "10", "KING": "K", "QUEEN": "Q", "JACK": "J"}
_MARRIAGE = "announce marriage "


class _Player:
    """Stands where that engine expects a bot, and makes the move that it is handed."""

    move: Any = None

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def get_move(self, perspective: Any, leader_move: Any) -> Any:
        return self.move

    def notify_trump_exchange(self, move: Any) -> None:
        """It has no plans to change."""


def _code(card: Any) -> str:
    return _RANKS[card.rank.name] + card.suit.name[0]


def _spelling(move: Any) -> str:
    if move.is_trump_exchange():
        return "exchange"
    return _MARRIAGE + move.suit.name[0] if move.is_marriage() else _code(move.card)


def _turn(
    deal: Deal, player: _Player, moves: Any, marries: bool, chance: Random
) -> Generator[tuple[Deal, str, object, object], None, Any]:
    """Makes one of their moves in our deal, and returns it."""
    theirs = {_spelling(move): move for move in moves}
    yield deal, "seat to move", deal.to_move, player.seat
    yield deal, "legal moves", sorted(set(deal.legal_moves()) - {"close"}), sorted(theirs)
    move = chance.choice([move for move in theirs if marries or not move.startswith(_MARRIAGE)])
    deal.play(move)
    if move.startswith(_MARRIAGE) and not deal.finished:
        deal.play(f"K{move[-1]}")
    return theirs[move]


def compare(rules: Rules, chance: Random) -> Iterator[tuple[Deal, str, object, object]]:
    from schnapsen.game import BotState, GameState, SchnapsenGamePlayEngine

    engine, marries = SchnapsenGamePlayEngine(), chance.random() < 0.5
    pack = engine.deck_generator.shuffle_deck(engine.deck_generator.get_initial_deck(), chance)
    *hands, talon = engine.hand_generator.generateHands(pack)
    *stock, turned = map(_code, talon)
    deal = rules.new_deal(hands=[[*map(_code, hand)] for hand in hands], stock=[turned, *stock], dealer=1)
    state = GameState(*(BotState(_Player(seat), hand) for seat, hand in enumerate(hands)), talon, None)
    validator, has_marriage = engine.move_validator, False
    while not (outcome := engine.trick_scorer.declare_winner(state)):
        if deal.finished and has_marriage:
            return
        leader, follower = state.leader.implementation, state.follower.implementation
        lead = yield from _turn(
            deal, leader, validator.get_legal_leader_moves(engine, state), marries, chance
        )
        has_marriage |= lead.is_marriage()
        if deal.finished and lead.is_marriage():
            return
        if not lead.is_trump_exchange():
            replies = validator.get_legal_follower_moves(engine, state, lead)
            follower.move = yield from _turn(deal, follower, replies, marries, chance)
        state = engine.trick_implementer.play_trick_with_fixed_leader_move(engine, state, lead)
        if not lead.is_trump_exchange():
            yield deal, "trick winner", deal.tricks[-1].winner, state.leader.implementation.seat
    yield deal, "seat to move", deal.to_move, None
    # A marriage that still waits there may have taken the loser to 33 here.
    if not state.follower.score.pending_points:
        winner, points = outcome
        theirs = tuple(points * (seat == winner.implementation.seat) for seat in range(2))
        yield deal, "game points", deal.result().scores, theirs


COMPARISONS = {"": compare}

if __name__ == "__main__":
    sys.exit(report("schnapsen", COMPARISONS))
