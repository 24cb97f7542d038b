"""Playing a run of numbered deals or matches, and adding up what they show."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tarokk.bots import make_bot
from tarokk.engine.deal import new_deal
from tarokk.loading.games import game_of
from tarokk.loading.variant import Variant
from tarokk.simulation.estimates import Sums
from tarokk.simulation.match_measures import match_measures_of
from tarokk.simulation.measures import Measure, measures_of
from tarokk.simulation.played import DEALER, PlayedDeal, PlayedMatch, number_alone, play_deal, play_match


@dataclass(frozen=True)
class Experiment:
    """All that a worker needs. The variants travel whole, since their text may never have been saved."""

    variants: tuple[Variant, ...]
    players: int
    seed: str
    bots: str
    whole_matches: bool


class Observations:
    """Of so many `trials`, each a deal or a match played under every rule set.

    `same_cards`, `other_points` and `other_winner` count the trials in which the rule sets had those.
    `scores` counts each rule set's scores, and `lengths` the lengths of its matches. `deals` were played
    under the first rule set.
    """

    def __init__(self, runs: int) -> None:
        self.trials = self.deals = self.same_cards = self.other_points = self.other_winner = 0
        self.sums: dict[str, Sums] = {}
        self.scores: list[Counter[float]] = [Counter() for _ in range(runs)]
        self.lengths: list[Counter[float]] = [Counter() for _ in range(runs)]

    def sums_of(self, id: str) -> Sums:
        if id not in self.sums:
            self.sums[id] = Sums(len(self.scores))
        return self.sums[id]

    def merge(self, other: "Observations") -> None:
        self.trials += other.trials
        self.deals += other.deals
        self.same_cards += other.same_cards
        self.other_points += other.other_points
        self.other_winner += other.other_winner
        for id, sums in other.sums.items():
            self.sums_of(id).merge(sums)
        for own, more in zip((*self.scores, *self.lengths), (*other.scores, *other.lengths), strict=True):
            own.update(more)


@lru_cache(maxsize=4096)
def _rounded(score: float) -> float:
    """Three digits are enough to draw, and keep the number of different scores small."""
    return float(f"{score:.3g}")


def _no_say(_: object) -> None:
    return None


class BatchPlayer:
    """Raises RuleError for a draft, or for a table size that a variant lacks."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment, variants, players = experiment, experiment.variants, experiment.players
        self._games = [game_of(variant, players) for variant in variants]
        self._bots = [make_bot(experiment.bots, variant, players, experiment.seed) for variant in variants]
        measured = match_measures_of if experiment.whole_matches else measures_of
        self.measures: list[dict[str, Measure[Any]]] = [
            {measure.id: measure for measure in measured(game)} for game in self._games
        ]
        self._ids = tuple(dict.fromkeys(id for measures in self.measures for id in measures))
        self._readers = [
            [measures[id].read if id in measures else _no_say for id in self._ids]
            for measures in self.measures
        ]

    def play(self, numbers: range, stopped: Callable[[], bool]) -> Observations:
        """If stopped, the observations are of the trials that were finished."""
        observations = Observations(len(self._games))
        for number in numbers:
            runs = []
            for run in range(len(self._games)):
                if (played := self._trial(run, number, stopped)) is None:
                    return observations
                runs.append(played)
            self._observe(observations, runs)
        return observations

    def _trial(self, run: int, number: int, stopped: Callable[[], bool]) -> PlayedDeal | PlayedMatch | None:
        game, bot, seed = self._games[run], self._bots[run], f"{self._experiment.seed}/{number}"
        if self._experiment.whole_matches:
            return play_match(game, seed, bot, stopped)
        return play_deal(
            game, new_deal(game, seed, dealer=DEALER, number=number_alone(game.plan, number)), bot, stopped
        )

    def _observe(self, observations: Observations, runs: Sequence[PlayedDeal | PlayedMatch]) -> None:
        deals = [played.deals if isinstance(played, PlayedMatch) else [played] for played in runs]
        observations.trials += 1
        observations.deals += len(deals[0])
        hands = {tuple(map(frozenset, own[0].deal.dealt)) for own in deals} if len(runs) > 1 else ()
        observations.same_cards += len(hands) <= 1
        observations.other_points += runs[0].points != runs[-1].points
        observations.other_winner += runs[0].winners != runs[-1].winners
        readings = [
            [read(played) for read in readers] for readers, played in zip(self._readers, runs, strict=True)
        ]
        for id, samples in zip(self._ids, zip(*readings, strict=True), strict=True):
            if any(samples):
                observations.sums_of(id).add(samples)
        for run, played in enumerate(runs):
            counts = observations.scores[run]
            for deal in deals[run]:
                for score in () if deal.result.void else deal.scores.values():
                    counts[_rounded(score)] += 1
            if isinstance(played, PlayedMatch) and played.finished:
                observations.lengths[run][played.length] += 1
