"""Players for any variant. A bot is given its own view and its legal moves, and nothing else."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Protocol

from tarokk.bots.chance import RandomBot
from tarokk.bots.following import Follower
from tarokk.bots.heuristic import HeuristicBot
from tarokk.bots.search import SearchBot
from tarokk.engine.deal import Deal
from tarokk.engine.view import View
from tarokk.loading.games import game_of
from tarokk.loading.variant import Variant

KINDS = ("random", "heuristic", "search")

_shared_game = lru_cache(maxsize=8)(game_of)


class Bot(Protocol):
    def choose(self, view: View, legal: Sequence[str]) -> str:
        """One of `legal`. It depends only on the seed and the arguments, so one bot can take any seats."""


def make_bot(
    kind: str, variant: Variant, players: int | None = None, seed: int | str = 0, *, effort: float = 1.0
) -> Bot:
    """`effort` scales the search bot's work for a move; at 1 it takes about a second."""
    if kind not in KINDS:
        raise ValueError(f"the kind of bot must be one of {KINDS}, not {kind!r}")
    game = _shared_game(variant, players)
    if kind == "random":
        return RandomBot(seed)
    return HeuristicBot(game) if kind == "heuristic" else SearchBot(game, seed, effort)


def play_out(deal: Deal, bots: Sequence[Bot]) -> Deal:
    """Finishes the deal with one bot for each seat."""
    for _ in turns(deal, bots):
        pass
    return deal


def turns(deal: Deal, bots: Sequence[Bot]) -> Iterator[tuple[Sequence[str], str]]:
    """Plays the deal, yielding the legal moves and the chosen one before each is made."""
    games = [bot.game if type(bot) is HeuristicBot else None for bot in bots]
    game = next(filter(None, games), None)
    follower = Follower(game, deal) if game else None
    play = follower.play if follower else deal.play
    while legal := deal.legal_moves():
        if len(legal) == 1 or (seat := deal.to_move) is None:
            move = legal[0]
        elif follower and games[seat] is game:
            move = follower.choose(seat, legal)
        else:
            move = bots[seat].choose(deal.view(seat), legal)
        yield legal, move
        play(move)
