"""What is measured in whole matches."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias, cast

from tarokk.loading.games import LoadedGame
from tarokk.simulation.estimates import Kind, Sample
from tarokk.simulation.measures import Measure, measures_of, seat_label
from tarokk.simulation.played import DEALER, PlayedDeal, PlayedMatch
from tarokk.text.message import msg

Sides: TypeAlias = list[tuple[int, ...]]


def match_measures_of(game: LoadedGame) -> tuple[Measure[PlayedMatch], ...]:
    sides = _sides(game)
    return (*_course(sides), *_chances(sides), *map(_over_a_match, measures_of(game)))


def _sides(game: LoadedGame) -> Sides:
    """Those who win or lose a match together. A dealer who sits out has a chance like any other player."""
    playing = game.seatings[DEALER].sides
    sitting_out = [(seat,) for seat in range(game.seats) if not any(seat in side for side in playing)]
    return sorted([*playing, *sitting_out])


def _among(sides: Sides, seats: tuple[int, ...]) -> Sides:
    return [side for side in sides if any(seat in seats for seat in side)]


def _share_of_win(side: tuple[int, ...], sides: Sides, match: PlayedMatch) -> float:
    winning = _among(sides, match.winners)
    return 1 / len(winning) if side in winning else 0


def _when_finished(read: Callable[[PlayedMatch], float | None]) -> Callable[[PlayedMatch], Sample | None]:
    def sample(match: PlayedMatch) -> Sample | None:
        found = read(match) if match.finished else None
        return None if found is None else (found, 1)

    return sample


def _course(sides: Sides) -> Iterator[Measure[PlayedMatch]]:
    def measure(id: str, kind: Kind, read: Callable[[PlayedMatch], float | None]) -> Measure[PlayedMatch]:
        return Measure(
            f"match.{id}", "matches", kind, msg(f"simulation.measure.match_{id}"), _when_finished(read)
        )

    def leader_wins(match: PlayedMatch, after_deals: int) -> float | None:
        """Where several share the lead, the chance of one of them. Nobody leads while all are level."""
        leading = _among(sides, match.leaders[after_deals - 1]) if match.length > 1 else []
        if len(leading) in (0, len(sides)):
            return None
        return sum(_share_of_win(side, sides, match) for side in leading) / len(leading)

    yield measure("length", "mean", lambda match: match.length)
    yield measure("first_leader", "share", lambda match: leader_wins(match, 1))
    yield measure("halfway_leader", "share", lambda match: leader_wins(match, match.length // 2))
    yield measure("gap", "mean", lambda match: float(max(match.points) - min(match.points)))
    yield measure("tied", "share", lambda match: len(_among(sides, match.winners)) > 1)
    label = msg("simulation.measure.match_unfinished")
    yield Measure("match.unfinished", "matches", "share", label, lambda match: (not match.finished, 1))


def _chances(sides: Sides) -> Iterator[Measure[PlayedMatch]]:
    def chance(side: tuple[int, ...]) -> Measure[PlayedMatch]:
        return Measure(
            "wins." + "+".join(map(str, side)),
            "wins",
            "share",
            msg("simulation.measure.wins", seat=seat_label(side)),
            _when_finished(lambda match: _share_of_win(side, sides, match)),
            seats=side,
            even=1 / len(sides),
            mirror=len(sides) == 2 and side == sides[1],
        )

    return map(chance, sides)


def _over_a_match(measure: Measure[PlayedDeal]) -> Measure[PlayedMatch]:
    """A match's deals are one sample, since what is carried between them ties them together."""

    def read(match: PlayedMatch) -> Sample | None:
        samples = filter(None, map(measure.read, match.deals))
        return tuple(map(sum, zip(*samples, strict=True))) or None

    return replace(cast("Measure[PlayedMatch]", measure), read=read)
