"""What a simulation found, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass

from tarokk.loading.variant import Variant
from tarokk.simulation.batches import BatchPlayer, Experiment, Observations
from tarokk.simulation.estimates import Estimate, Kind, real_among
from tarokk.simulation.measures import SECTIONS
from tarokk.text.message import Sayable

JSON_FORMAT = 1


@dataclass(frozen=True)
class MeasureResult:
    """One measure. An estimate is None where no deal had a say in it, as for a contract never bid.

    `difference` is `estimate` less `against`. `real` says that it is beyond chance; or, with one rule set,
    that a seat's advantage is. `seats` are the places after the dealer that an advantage is of,
    and `even` is the value without one.
    """

    id: str
    section: str
    kind: Kind
    label: Sayable
    estimate: Estimate | None
    against: Estimate | None = None
    difference: Estimate | None = None
    real: bool = False
    seats: tuple[int, ...] = ()
    even: float = 0
    mirror: bool = False


@dataclass(frozen=True)
class Report:
    """`matches` is None where deals were played singly. `trials` falls short of `requested` if cancelled.

    `scores` counts each rule set's scores, and `lengths` the lengths of its matches. `other_points` and
    `other_winner` count the trials that came out otherwise under the two rule sets.
    """

    variant: Variant
    against: Variant | None
    players: int
    seed: str
    bots: str
    deals: int
    matches: int | None
    requested: int
    same_cards: bool
    rows: tuple[MeasureResult, ...]
    scores: tuple[Mapping[float, int], ...]
    lengths: tuple[Mapping[float, int], ...]
    other_points: int
    other_winner: int

    @property
    def trials(self) -> int:
        return self.deals if self.matches is None else self.matches

    @property
    def complete(self) -> bool:
        return self.trials == self.requested

    def row(self, id: str) -> MeasureResult:
        return {row.id: row for row in self.rows}[id]

    def as_json(self) -> dict[str, object]:
        """In no language. Shares run from 0 to 1."""
        data: dict[str, object] = {
            "format": JSON_FORMAT,
            "variant": self.variant.id,
            "against": self.against.id if self.against else None,
            "players": self.players,
            "seed": self.seed,
            "bots": self.bots,
            "deals": self.deals,
            "requested": self.requested,
            "complete": self.complete,
            "same_cards": self.same_cards,
            "measures": {row.id: self._row_as_json(row) for row in self.rows},
            "scores": [list(map(list, scores.items())) for scores in self.scores],
        }
        if self.matches is not None:
            data["matches"] = self.matches
            data["lengths"] = [list(map(list, lengths.items())) for lengths in self.lengths]
        if self.against:
            data |= {"other_points": self.other_points, "other_winner": self.other_winner}
        return data

    def _row_as_json(self, row: MeasureResult) -> dict[str, object]:
        data: dict[str, object] = {
            "section": row.section,
            "kind": row.kind,
            "estimate": _as_json(row.estimate),
        }
        if self.against:
            data |= {"against": _as_json(row.against), "difference": _as_json(row.difference)}
        return data | {"real": row.real} if self.against or row.seats else data


def _as_json(estimate: Estimate | None) -> dict[str, object] | None:
    if estimate is None:
        return None
    return {"value": estimate.value, "low": estimate.low, "high": estimate.high, "deals": estimate.deals}


def report_of(
    experiment: Experiment, player: BatchPlayer, observations: Observations, requested: int
) -> Report:
    compared = len(experiment.variants) > 1
    measures = player.measures[0] | {
        id: measure for id, measure in player.measures[-1].items() if id not in player.measures[0]
    }
    tested = {}
    for id, measure in measures.items():
        sums = observations.sums_of(id)
        estimate = sums.difference(measure.kind) if compared else sums.estimate(measure.kind)
        if estimate and not measure.mirror and (compared or measure.seats):
            is_chance = measure.kind == "share" and not compared
            tested[id] = estimate.beyond_share(measure.even) if is_chance else estimate
    real = real_among(tested)
    rows: list[MeasureResult] = []
    for id, measure in measures.items():
        sums, kind = observations.sums_of(id), measure.kind
        rows.append(
            MeasureResult(
                id,
                measure.section,
                kind,
                measure.label,
                sums.estimate(kind),
                sums.estimate(kind, 1) if compared else None,
                sums.difference(kind) if compared else None,
                rows[-1].real if measure.mirror else id in real,
                measure.seats,
                measure.even,
                measure.mirror,
            )
        )
    return Report(
        experiment.variants[0],
        experiment.variants[1] if compared else None,
        experiment.players,
        experiment.seed,
        experiment.bots,
        observations.deals,
        observations.trials if experiment.whole_matches else None,
        requested,
        observations.same_cards == observations.trials,
        tuple(sorted(rows, key=lambda row: SECTIONS.index(row.section))),
        tuple(dict(sorted(scores.items())) for scores in observations.scores),
        tuple(dict(sorted(lengths.items())) for lengths in observations.lengths),
        observations.other_points,
        observations.other_winner,
    )
