"""One score line, prepared to say what it gives to a side or a player."""

from dataclasses import replace
from typing import TypeAlias

from tarokk.engine.evaluation import Evaluator
from tarokk.engine.result import ScoreLine, Standing
from tarokk.model.numbers import Number
from tarokk.model.scoring import ScoreRule, Stake

Counts: TypeAlias = dict[tuple[str, int], Number]


class PreparedLine:
    def __init__(self, line: ScoreRule, place: int, evaluator: Evaluator) -> None:
        self._line, self._place, self._factor = line, place, evaluator.factor
        self._declarers = evaluator.role("declarers_side")
        self._only_if = evaluator(line.only_if)
        self._achieved = evaluator(line.when)
        self._cancelled = evaluator(line.unless)
        self._worth = evaluator(line.worth)
        self._otherwise = evaluator(line.otherwise or 0)
        self._counts = evaluator(line.tally[0] if line.tally else 0)

    def score(self, standing: Standing, counts: Counts) -> list[ScoreLine]:
        """A tally leaves its new count in `counts`."""
        line, scene, seats = self._line, standing.scene, standing.seats
        if line.subject in ("declarer", "opponents"):
            is_declaring = seats[0] in self._declarers(scene, seats)
            if is_declaring != (line.subject == "declarer"):
                return []
        if not self._only_if(scene, seats):
            return []
        achieved = bool(self._achieved(scene, seats))
        if line.stake and (doubles := scene.announced.get((line.id, standing.side))) is not None:
            return [self._announced(line.stake, achieved, self._factor(scene, doubles), standing)]
        if not achieved and line.otherwise is None:
            return []
        scored = self._unannounced(achieved, standing, counts)
        return [] if scored is None else self._handed_out(scored)

    def _announced(self, stake: Stake, made: bool, times: Number, standing: Standing) -> ScoreLine:
        how, formula = ("announced", stake.worth) if made else ("failed", stake.cost)
        points = standing.value_of(formula) * (times if made else -times)
        return ScoreLine(
            self._line.id, how, standing.seats, points, formula, standing, times, (), self._place
        )

    def _unannounced(self, achieved: bool, standing: Standing, counts: Counts) -> ScoreLine | None:
        line, scene, seats = self._line, standing.scene, standing.seats
        how, formula, worth = "earned", line.worth, self._worth
        if not achieved and line.otherwise is not None:
            how, formula, worth = "otherwise", line.otherwise, self._otherwise
        doubles = 0
        if line.may_be_doubled:
            doubles = sum(level for (id, _), level in scene.announced.items() if id == line.id)
        if not doubles and self._cancelled(scene, seats):
            return None
        times = self._factor(scene, doubles)
        if line.tally and achieved:
            key, every = (line.id, seats[0]), line.tally[1]
            count = scene.carried.get(key, 0) + self._counts(scene, seats)
            rounds = max(count // every, 0)
            counts[key] = count - rounds * every
            if not rounds:
                return None
            times *= rounds
        points = worth(scene, seats) * times
        return ScoreLine(line.id, how, seats, points, formula, standing, times, (), self._place)

    def _handed_out(self, scored: ScoreLine) -> list[ScoreLine]:
        to, standing = self._line.to, scored.standing
        if to == "itself":
            return [scored]
        if to == "player":
            return [replace(scored, apart=True)]
        sides = standing.scene.sides
        if to == "others":
            others = (seats for side, seats in enumerate(sides) if side != standing.side)
            return [replace(scored, how="to_others", seats=seats) for seats in others]
        payers = sorted(seat for seats in sides for seat in seats if seat not in standing.seats)
        if to == "from_declarer":
            payers = [seat for seat in payers if seat == standing.scene.declarer]
        paid = replace(scored, how=to, points=scored.points * len(payers), payers=tuple(payers))
        return [replace(paid, seats=(seat,)) for seat in standing.seats] if payers else []
