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
# With little time, many deals for two moves find more than a few deals for each of many; and with fewer
# deals than the least, nothing is found at all.
_DEALS_WANTED, _LEAST_DEALS, _MOST_DEALS = 32, 14, 400
# Moves are sifted after every few deals, once a part of those planned have been played.
_SIFTING_EVERY, _PART_BEFORE_SIFTING = 4, 0.2
# In standard errors: how far behind the best a move is dropped, how far behind the heuristic's choice, and
# how far ahead of that it overrules it.
_HOPELESS, _UNPROMISING, _CONVINCING = 2.0, 0.3, 1.0
# Early in the play, card points tell good moves from bad in fewer deals than winning and losing do.
_POINTS_AT_FIRST = 1.5


class SearchBot:
    def __init__(self, game: Game, seed: int | str, effort: float) -> None:
        self._game, self._seed, self._work = game, seed, FULL_WORK * effort

    def choose(self, view: View, legal: Sequence[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        outlook = Outlook(self._game, view)
        moves, tricks = self._candidates(outlook, legal), outlook.terms.length.tricks
        left = max(tricks - len(view.tricks), 1)
        views = 1 if view.phase == "tricks" else 2 * self._game.active
        rollouts = self._work / (left * self._game.active + views * VIEW_WORK)
        moves = moves[: max(int(rollouts / _DEALS_WANTED), 2)]
        if len(moves) == 1 or rollouts / len(moves) < _LEAST_DEALS:
            return moves[0]
        point = aims_of(outlook.terms, view.seat).point if view.phase == "tricks" else 0.0
        per_point = point * _POINTS_AT_FIRST * max(left - 2, 0) / tricks
        return self._best(
            view, moves, Rollouts(self._game, per_point), min(rollouts / len(moves), _MOST_DEALS)
        )

    def _best(self, view: View, moves: Sequence[str], rollouts: Rollouts, planned: float) -> str:
        sampler, deals = Sampler(self._game, view, dice(self._seed, view)), 0
        values: dict[str, list[float]] = {move: [] for move in moves}
        while rollouts.work < self._work and deals < _MOST_DEALS and len(values) > 1:
            rollouts.work += VIEW_WORK + len(view.history) // 4 + len(view.events)
            if deal := sampler.attempt():
                for move, value in zip(values, rollouts.values(deal, values, view.seat), strict=True):
                    values[move].append(value)
                deals += 1
                if deals % _SIFTING_EVERY == 0 and deals > max(
                    _SIFTING_EVERY, planned * _PART_BEFORE_SIFTING
                ):
                    values = _sifted(values)
        if deals <= _SIFTING_EVERY:
            return moves[0]
        favourite = next(iter(values.values()))
        return max(values, key=lambda move: _lead(values[move], favourite, _CONVINCING))

    def _candidates(self, outlook: Outlook, legal: Sequence[str]) -> list[str]:
        """The heuristic's favourite first."""
        view = outlook.view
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


def _sifted(values: dict[str, list[float]]) -> dict[str, list[float]]:
    """Without the moves that are unlikely to be chosen in the end. The first is the favourite."""
    best, favourite = max(values.values(), key=sum), next(iter(values.values()))
    return {
        move: seen
        for move, seen in values.items()
        if _lead(best, seen, _HOPELESS) <= 0
        and (seen is favourite or _lead(favourite, seen, _UNPROMISING) < 0)
    }


def _lead(values: Sequence[float], others: Sequence[float], errors: float) -> float:
    """The mean lead over the same deals, less so many standard errors."""
    leads = [value - other for value, other in zip(values, others, strict=True)]
    mean = sum(leads) / len(leads)
    variance = sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1)
    return mean - errors * sqrt(variance / len(leads))
