"""The strong bot: it tries the heuristic's best few moves in many deals that fit what it has seen."""

from collections.abc import Sequence
from math import sqrt

from tarokk.bots.aims import aims_of
from tarokk.bots.bidding import NEVER
from tarokk.bots.chance import dice
from tarokk.bots.heuristic import hand_to_play, makes_trumps, rate_moves
from tarokk.bots.outlook import Outlook
from tarokk.bots.rollout import VIEW_WORK, Rollouts
from tarokk.bots.sampling import Sampler
from tarokk.bots.watch import Watch
from tarokk.engine.game import Game
from tarokk.engine.view import View

FULL_WORK = 80_000
# How many moves are tried in each phase. Elsewhere the samples would miss what the others' words imply.
_BREADTH = {"tricks": 6, "passing": 4, "discard": 4, "auction": 3, "bids": 3, "trumps": 2}
# With little time, more deals for a few moves find more than a few deals for each of many.
_FEWEST_MOVES, _WORK_FOR_ANOTHER = 3, 10_000
_FEWEST_DEALS, _MOST_DEALS = 6, 400
# In standard errors: how far behind a move is dropped, and how far ahead it overrules the heuristic.
_HOPELESS, _CONVINCING = 2.0, 1.0


class SearchBot:
    def __init__(self, game: Game, seed: int | str, effort: float) -> None:
        self._game, self._seed, self._work = game, seed, FULL_WORK * effort

    def choose(self, view: View, legal: Sequence[str]) -> str:
        moves = self._candidates(view, legal)[: _FEWEST_MOVES + int(self._work // _WORK_FOR_ANOTHER)]
        if len(moves) == 1:
            return moves[0]
        sampler = Sampler(self._game, view, dice(self._seed, view))
        values: dict[str, list[float]] = {move: [] for move in moves}
        rollouts, deals = Rollouts(self._game), 0
        while rollouts.work < self._work and deals < _MOST_DEALS and len(values) > 1:
            rollouts.work += VIEW_WORK + len(view.history) // 4 + len(view.events)
            if deal := sampler.attempt():
                for seen, value in zip(
                    values.values(), rollouts.values(deal, values, view.seat), strict=True
                ):
                    seen.append(value)
                deals += 1
                if deals % _FEWEST_DEALS == 0 and deals > _FEWEST_DEALS:
                    best = max(values.values(), key=sum)
                    values = {
                        move: seen for move, seen in values.items() if _lead(best, seen, _HOPELESS) <= 0
                    }
        if deals < _FEWEST_DEALS:
            return moves[0]
        favourite = next(iter(values.values()))
        return max(values, key=lambda move: _lead(values[move], favourite, _CONVINCING))

    def _candidates(self, view: View, legal: Sequence[str]) -> list[str]:
        """The heuristic's favourite first."""
        if len(legal) == 1:
            return list(legal)
        outlook = Outlook(self._game, view)
        ratings = dict(zip(legal, rate_moves(outlook, legal), strict=True))
        moves = sorted(legal, key=lambda move: -ratings[move])
        if view.phase == "tricks":
            if moves[0] not in self._game.bits:
                return moves[:1]
            moves = _unlike(outlook, [move for move in moves if move in self._game.bits])
        return [move for move in moves if move == moves[0] or ratings[move] > NEVER][
            : _BREADTH.get(view.phase, 1)
        ]


def _unlike(outlook: Outlook, codes: Sequence[str]) -> list[str]:
    """The first of each run of cards that have the same worth and no rival between them."""
    if makes_trumps(outlook) or outlook.view.player is None:
        return list(codes)
    watch, trumps, aims = Watch(outlook), outlook.trumps, aims_of(outlook.terms, outlook.seat)
    rivals = watch.out & ~hand_to_play(outlook, outlook.view.player) | sum(
        1 << card for card in set(watch.table)
    )
    kinds: dict[object, str] = {}
    for code in codes:
        card = outlook.game.index[code]
        kind = (
            trumps.suit_of[card],
            trumps.beaten_by[card] & rivals,
            aims.worths[card],
            aims.for_last & 1 << card,
        )
        kinds.setdefault(kind, code)
    return list(kinds.values())


def _lead(values: Sequence[float], others: Sequence[float], errors: float) -> float:
    """The mean lead over the same deals, less so many standard errors."""
    leads = [value - other for value, other in zip(values, others, strict=True)]
    mean = sum(leads) / len(leads)
    variance = sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1)
    return mean - errors * sqrt(variance / len(leads))
