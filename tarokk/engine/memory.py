"""What a deal leaves to the next one, and what it means for the match."""

from tarokk.engine.evaluation import Evaluator, Reading
from tarokk.engine.facts import Reckoning
from tarokk.engine.result import Sequel
from tarokk.engine.seating import Seats
from tarokk.model.expressions import NEVER
from tarokk.model.numbers import Number, exact
from tarokk.model.scoring import LAST_SCORE, PLAYED, TOTAL, Count, MatchPlan

Carried = dict[tuple[str, int], Number]
# A count that is multiplied deal after deal would otherwise outgrow any machine.
_LARGEST = 10**9


class Memory:
    def __init__(self, match: MatchPlan, evaluator: Evaluator) -> None:
        self._match = match
        self._counts = [(one, evaluator(one.becomes), evaluator(one.after_void)) for one in match.counts]
        self._won, self._lost = evaluator(match.won_when), evaluator(match.lost_when)
        self._same_dealer, self._at_end = evaluator(match.same_dealer), evaluator(match.at_end)
        self._next_dealer = evaluator.role(match.next_dealer) if match.next_dealer else None
        conditions = (match.won_when, match.lost_when, match.same_dealer)
        self.is_used = bool(
            match.counts or match.history or match.next_dealer or match.at_end or set(conditions) != {NEVER}
        )

    def after_void(self, scene: Reckoning) -> Carried:
        return {
            key: n for count, _, value in self._counts for key, n in self._new(count, value, scene).items()
        }

    def after(self, scene: Reckoning) -> tuple[Carried, Sequel]:
        """The match's own conditions read the remembered counts as the deal leaves them."""
        counts = {
            key: n for count, value, _ in self._counts for key, n in self._new(count, value, scene).items()
        }
        later = Reckoning(scene.facts, scene.seating)
        later.scores, later.carried = scene.scores, {**scene.carried, **counts}
        return counts | self._history(scene), self._sequel(later)

    def _new(self, count: Count, value: Reading, scene: Reckoning) -> Carried:
        everyone = tuple(range(self._match.seats))
        subjects: list[Seats] = [(seat,) for seat in everyone]
        if count.subject != "each_player":
            subjects = [everyone] if count.subject == "table" else [side for side in scene.sides if side]
        values = {subject: _bounded(value(scene, subject)) for subject in subjects}
        return {(count.id, seat): value for subject, value in values.items() for seat in subject}

    def _history(self, scene: Reckoning) -> Carried:
        kept: Carried = {}
        for seat, score in enumerate(scene.scores):
            kept[TOTAL, seat] = exact(scene.carried.get((TOTAL, seat), 0) + score)
            kept[LAST_SCORE, seat] = score
        if scene.contract and scene.declarer is not None:
            key = (PLAYED + scene.contract.id, scene.declarer)
            kept[key] = scene.carried.get(key, 0) + 1
        return {key: value for key, value in kept.items() if key[0] in self._match.history}

    def _sequel(self, scene: Reckoning) -> Sequel:
        order, sides = scene.seating.order, [side for side in scene.sides if side]
        named = self._next_dealer(scene, (scene.dealer,)) if self._next_dealer else ()
        if any(self._same_dealer(scene, (seat,)) for seat in order):
            named = (scene.dealer,)
        seats = range(self._match.seats) if self._match.at_end else ()
        return Sequel(
            next_dealer=named[0] if named else None,
            winners=tuple(seat for side in sides if self._won(scene, side) for seat in side),
            losers=tuple(seat for side in sides if self._lost(scene, side) for seat in side),
            closing=tuple(self._at_end(scene, (seat,)) for seat in seats),
        )


def _bounded(value: Number) -> Number:
    within = max(-_LARGEST, min(value, _LARGEST))
    return int(within) if isinstance(within, int) else exact(within.limit_denominator(_LARGEST))
