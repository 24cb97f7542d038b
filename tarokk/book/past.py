"""Positions in a match that deals have really led to, for examples of rules that remember."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from tarokk.book.staging import Wish, parts_read, pick
from tarokk.engine.result import Result
from tarokk.loading.games import LoadedGame
from tarokk.model.numbers import Number
from tarokk.model.scoring import TOTAL

Carried: TypeAlias = Mapping[tuple[str, int], Number]
Legacy: TypeAlias = tuple[tuple[tuple[str, int], Number], ...]
# Going on from the latest positions lets counts build up.
_LATEST = 3


class Past:
    def __init__(self, game: LoadedGame, legacies: Sequence[Legacy]) -> None:
        self._game, match = game, game.plan.match
        self._starts = {count.id: count.starts for count in match.counts}
        self._positions: list[tuple[int, Carried]] = [(1, {})]
        for legacy in legacies:
            self._note(2, dict(legacy))
        if any(count.after_void != count.id for count in match.counts):
            self._note(1 + match.void_counts, game.scorer.void("annulled", 0, 1, {}).carried)

    def matters_to(self, wish: Wish) -> bool:
        remembered = {"deal_number", "deals_left", "total", "last_score", *self._starts}
        return any(
            isinstance(part, str) and part in remembered for part in parts_read(self._game.plan, wish.reads)
        )

    def next_deal(self, chance: Random) -> tuple[int, Carried]:
        """Its number, and what it inherits."""
        return pick(chance, self._positions[-_LATEST:])

    def add(self, result: Result) -> None:
        if result.facts and not (result.sequel.winners or result.sequel.losers):
            self._note(result.facts.number + 1, result.carried)

    def _note(self, number: int, carried: Carried) -> None:
        match = self._game.plan.match
        totals = [n for (id, _), n in carried.items() if id == TOTAL]
        is_over = number > (match.deals or number) or (
            match.until is not None and any(n >= match.until for n in totals)
        )
        is_changed = any(n != self._starts.get(id, 0) for (id, _), n in carried.items())
        if not is_over and (is_changed or not carried):
            self._positions.append((number, carried))
