"""One score line, prepared to say what it gives to a side or a player."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from tarokk.engine.result import ScoreLine, Standing
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.scoring.keys import Announced, Line, Scoring
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number
from tarokk.syntax.formula import evaluator

Test: TypeAlias = Callable[[Standing], bool]
Counts: TypeAlias = dict[tuple[str, int], Number]

_WINS: dict[str, Test] = {
    "game": lambda standing: standing.won_game,
    "every_trick": lambda standing: standing.tricks == standing.deal.tricks,
    "no_trick": lambda standing: standing.tricks == 0,
    "bid": lambda standing: standing.tricks >= standing.bid,
    "exact_bid": lambda standing: standing.tricks == standing.bid,
}


class PreparedLine:
    def __init__(self, line: Line, place: int, setup: Setup) -> None:
        self._line, self._place = line, place
        self._achieved = _every(line.when, setup.scoring)
        self._cancellers = list(_cancellers(line, setup.scoring))
        self._worth = evaluator(line.worth)
        self._otherwise = evaluator(line.otherwise or 0)
        self._counts = evaluator(line.tally.counts if line.tally else 0)
        doubles = setup.announcements.doubles if setup.announcements else ()
        self._factors = (1, *(double.times for double in doubles))

    def score(self, standing: Standing, counts: Counts) -> list[ScoreLine]:
        """A tally leaves its new count in `counts`."""
        line, deal = self._line, standing.deal
        if line.for_ == ("opponents" if deal.declarer in standing.seats else "declarer"):
            return []
        achieved = self._achieved(standing)
        if line.announced:
            for stake, doubles in deal.announced:
                if stake == (line.id, standing.side):
                    return [self._announced(line.announced, achieved, self._factors[doubles], standing)]
        if not achieved and line.otherwise is None:
            return []
        scored = self._unannounced(achieved, standing, counts)
        if scored is None:
            return []
        if line.to == "itself":
            return [scored]
        others = (seats for side, seats in enumerate(deal.sides) if side != standing.side)
        return [replace(scored, how="to_others", seats=seats) for seats in others]

    def _announced(self, announced: Announced, made: bool, times: Number, standing: Standing) -> ScoreLine:
        how, formula = ("announced", announced.worth) if made else ("failed", announced.cost)
        points = evaluator(formula)(standing) * (times if made else -times)
        return ScoreLine(
            self._line.id, how, standing.seats, points, formula, standing, times, (), self._place
        )

    def _unannounced(self, achieved: bool, standing: Standing, counts: Counts) -> ScoreLine | None:
        line, deal = self._line, standing.deal
        how, formula, worth = "earned", line.worth, self._worth
        if not achieved and line.otherwise is not None:
            how, formula, worth = "otherwise", line.otherwise, self._otherwise
        doubles = (
            sum(level for (id, _), level in deal.announced if id == line.id) if line.may_be_doubled else 0
        )
        if not doubles and any(cancels(standing) for cancels in self._cancellers):
            return None
        times = self._factors[doubles]
        if line.tally and achieved:
            key = (line.id, standing.seats[0])
            count = dict(deal.carried).get(key, 0) + self._counts(standing)
            rounds, counts[key] = divmod(count, line.tally.every)
            if not rounds:
                return None
            times *= rounds
        return ScoreLine(
            line.id, how, standing.seats, worth(standing) * times, formula, standing, times, (), self._place
        )


def _tests(condition: Condition, scoring: Scoring) -> Iterator[Test]:
    tricks, points, bid = condition.tricks_at_least, condition.points_at_least, condition.bids
    if bid is not None:
        yield lambda standing: standing.bid == bid
    if condition.wins:
        yield _WINS[condition.wins]
    if tricks is not None:
        yield lambda standing: standing.tricks >= tricks
    if points is not None:
        yield lambda standing: standing.card_points >= points
    yield from (_feat_test(scoring.feats.index(feat)) for feat in condition.feats)


def _feat_test(place: int) -> Test:
    return lambda standing: standing.side in standing.deal.feats[place]


def _every(condition: Condition, scoring: Scoring) -> Test:
    tests = list(_tests(condition, scoring))
    return tests[0] if len(tests) == 1 else lambda standing: all(test(standing) for test in tests)


def _cancellers(line: Line, scoring: Scoring) -> Iterator[Test]:
    unless = line.unless
    yield from _tests(unless, scoring)
    if unless.announced:
        yield lambda standing: any(
            id in unless.announced and side == standing.side for (id, side), _ in standing.deal.announced
        )
    yield from (_every(scoring.line(id).when, scoring) for id in unless.achieves)
