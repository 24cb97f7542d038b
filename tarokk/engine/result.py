"""The outcome of a deal, with the lines that account for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from tarokk.engine.evaluation import Evaluator
from tarokk.engine.facts import Facts
from tarokk.engine.scene import Scene
from tarokk.engine.seating import Seats
from tarokk.model.expressions import Expression, Formula
from tarokk.model.numbers import Number


@dataclass(frozen=True, slots=True)
class Standing:
    """The side or player that a line was judged for."""

    seats: Seats
    side: int
    scene: Scene = field(compare=False, repr=False)
    evaluator: Evaluator = field(compare=False, repr=False)

    def value_of(self, expression: Expression) -> Number:
        """Of a quantity that the line reads, or of any part of one."""
        return self.evaluator(expression)(self.scene, self.seats)


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """`points` go to `seats`, as one side or player.

    `how` is `earned`, `otherwise`, `to_others`, `announced`, `failed` or `declared`; or `from_each`,
    `from_declarer`, `from_partner` or `forfeit` for points that each of `payers` hands over directly.
    `times` is the factor from doubling or from a tally, and `place` the line's among those of the rules.
    A line that is `apart` is added to its players' own scores last.
    """

    id: str
    how: str
    seats: Seats
    points: Number
    formula: Formula
    standing: Standing
    times: Number = 1
    payers: Seats = ()
    place: float = inf
    apart: bool = False


class Sequel(NamedTuple):
    """What a deal means for its match. `closing` is added to each total if the match ends here."""

    next_dealer: int | None = None
    winners: Seats = ()
    losers: Seats = ()
    closing: tuple[Number, ...] = ()


NO_SEQUEL = Sequel()


class Result(NamedTuple):
    """`scores` and `card_points` have one exact number for each seat; `lines` account for the scores.

    `ending` is `played`, `forfeited`, or for a void deal `all_passed` or `annulled`. `facts` is None in a
    void deal. `carried` is what the next deal needs to know. `factors` is by side, where the rules have any.
    """

    scores: tuple[Number, ...]
    card_points: tuple[Number, ...]
    ending: str
    earnings: Sequence[ScoreLine]
    facts: Facts | None
    carried: Mapping[tuple[str, int], Number]
    factors: tuple[Number, ...] = ()
    sequel: Sequel = NO_SEQUEL

    @property
    def lines(self) -> tuple[ScoreLine, ...]:
        """The earnings in the order of the rules."""
        return tuple(sorted(self.earnings, key=lambda line: line.place))

    @property
    def void(self) -> bool:
        return self.facts is None
