"""Playing a run of numbered deals, and adding up what they show."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from tarokk.bots import Bot, make_bot
from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.game import Game, game_of
from tarokk.loading.variant import Variant
from tarokk.simulation.estimates import Sums
from tarokk.simulation.measures import DEALER, PlayedDeal, measures_of


@dataclass(frozen=True)
class Experiment:
    """All that a worker needs. The variants travel whole, since their text may never have been saved."""

    variants: tuple[Variant, ...]
    players: int
    seed: str
    bots: str


class Observations:
    """`scores` counts each rule set's scores; `same_cards` the deals whose hands were alike in all."""

    def __init__(self, runs: int) -> None:
        self.deals = self.same_cards = 0
        self.sums: dict[str, Sums] = {}
        self.scores: list[Counter[float]] = [Counter() for _ in range(runs)]

    def sums_of(self, id: str) -> Sums:
        if id not in self.sums:
            self.sums[id] = Sums(len(self.scores))
        return self.sums[id]

    def merge(self, other: "Observations") -> None:
        self.deals += other.deals
        self.same_cards += other.same_cards
        for id, sums in other.sums.items():
            self.sums_of(id).merge(sums)
        for own, more in zip(self.scores, other.scores, strict=True):
            own.update(more)


class BatchPlayer:
    """Raises RuleError for a draft, or for a table size that a variant lacks."""

    def __init__(self, experiment: Experiment) -> None:
        self._seed = experiment.seed
        self.games = [game_of(variant, experiment.players) for variant in experiment.variants]
        self._bots = [
            make_bot(experiment.bots, variant, experiment.players, experiment.seed)
            for variant in experiment.variants
        ]
        self.measures = [
            {measure.id: measure for measure in measures_of(game, variant.table(experiment.players))}
            for game, variant in zip(self.games, experiment.variants, strict=True)
        ]
        self._ids = tuple(dict.fromkeys(id for measures in self.measures for id in measures))

    def play(self, numbers: range, stopped: Callable[[], bool]) -> Observations:
        """If stopped, the observations are of the deals that were finished."""
        observations = Observations(len(self.games))
        for number in numbers:
            deals = [
                new_deal(game, f"{self._seed}/{number}", dealer=DEALER, number=number) for game in self.games
            ]
            runs = []
            for game, deal, bot in zip(self.games, deals, self._bots, strict=True):
                if (played := _finished(game, deal, bot, stopped)) is None:
                    return observations
                runs.append(played)
            observations.same_cards += len({tuple(map(frozenset, deal.dealt)) for deal in deals}) == 1
            self._count(observations, runs)
        return observations

    def _count(self, observations: Observations, runs: list[PlayedDeal]) -> None:
        observations.deals += 1
        for id in self._ids:
            observations.sums_of(id).add(
                [
                    measures[id].read(played) if id in measures else None
                    for measures, played in zip(self.measures, runs, strict=True)
                ]
            )
        for scores, played in zip(observations.scores, runs, strict=True):
            if not played.result.void:
                # Three digits are enough to draw, and keep the number of different scores small.
                scores.update(float(f"{score:.3g}") for score in played.scores.values())


def _finished(game: Game, deal: Deal, bot: Bot, stopped: Callable[[], bool]) -> PlayedDeal | None:
    early: list[int] = []
    cards: list[int] = []
    while (seat := deal.to_move) is not None:
        if stopped():
            return None
        legal = deal.legal_moves()
        move = legal[0] if len(legal) == 1 else bot.choose(deal.view(seat), legal)
        if move in game.bits:
            cards.append(sum(option in game.bits for option in legal))
        elif len(legal) > 1 or deal.phase != "annul":
            early.append(len(legal))
        deal.play(move)
    return PlayedDeal(game, deal.result(), early, cards)
