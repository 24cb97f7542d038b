"""The outcome of a deal, with the lines that account for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from tarokk.engine.facts import Facts
from tarokk.model.expressions import Formula
from tarokk.model.numbers import Number


class Circumstances(NamedTuple):
    """The facts of a deal that are not one side's own.

    `surplus` is the declarer's card points over the target, and `feats` is in the order of the rules' feats.
    """

    sides: tuple[tuple[int, ...], ...] = ()
    declarer: int | None = None
    contract: Number = 0
    has_bids: bool = False
    surplus: Number | None = None
    tricks: int = 0
    feats: tuple[frozenset[int], ...] = ()
    announced: tuple[tuple[tuple[str, int], int], ...] = ()
    carried: tuple[tuple[tuple[str, int], Number], ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    """How a side or a player did. It is all that formulas and conditions can read."""

    seats: tuple[int, ...]
    side: int
    tricks: int
    card_points: Number
    bid: Number
    contract: Number
    margin: Number
    won_game: bool
    deal: Circumstances = Circumstances()  # noqa: RUF009 (immutable)

    @property
    def extra_tricks(self) -> Number:
        return max(self.tricks - self.bid, 0)


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """`points` go to `seats`, as one side or player.

    `how` is `earned`, `otherwise`, `to_others`, `announced`, `failed` or `declared`; or `from_each`,
    `from_partner` or `forfeit` for points that each of `payers` hands over directly.
    `times` is the factor from doubling or from a tally, and `place` the line's among those of the rules.
    """

    id: str
    how: str
    seats: tuple[int, ...]
    points: Number
    formula: Formula
    standing: Standing
    times: Number = 1
    payers: tuple[int, ...] = ()
    place: float = inf


class Result(NamedTuple):
    """`scores` and `card_points` have one exact number for each seat; `lines` account for the scores.

    `ending` is `played`, `forfeited`, or for a void deal `all_passed` or `annulled`. `facts` is None in a
    void deal. `carried` is what the tallies stand at afterwards.
    """

    scores: tuple[Number, ...]
    card_points: tuple[Number, ...]
    ending: str
    earnings: Sequence[ScoreLine]
    facts: Facts | None
    carried: Mapping[tuple[str, int], Number]

    @property
    def lines(self) -> tuple[ScoreLine, ...]:
        """The earnings in the order of the rules."""
        return tuple(sorted(self.earnings, key=lambda line: line.place))

    @property
    def void(self) -> bool:
        return self.facts is None
