"""A simulation, batch by batch or all at once."""

from collections.abc import Callable, Iterator
from contextlib import closing

from tarokk.loading.variant import Variant
from tarokk.simulation.batches import BatchPlayer, Experiment, Observations
from tarokk.simulation.report import Report, report_of

# Batches are cut and added up alike however many workers there are, so even the rounding is the same.
_QUICK_BATCH = 10
# Starting a worker takes as long as several quick batches.
_BATCHES_WORTH_A_WORKER = 5


class Simulation:
    """Call `play_batch` until `finished`, and `report` at any time. It needs no thread or process.

    It plays either single `deals` or whole `matches`, and `done` counts those.
    Raises RuleError for a draft, or for a table size that either variant lacks.
    """

    def __init__(
        self,
        variant: Variant,
        players: int | None = None,
        *,
        deals: int | None = None,
        matches: int | None = None,
        seed: int | str,
        against: Variant | None = None,
        bots: str = "heuristic",
    ) -> None:
        requested = deals if matches is None else matches
        if requested is None or requested < 1 or None not in (deals, matches):
            raise ValueError("either deals or matches must be given, and be 1 or more")
        variants = (variant,) if against is None else (variant, against)
        self.experiment = Experiment(
            variants, variant.table(players).setup.seats, str(seed), bots, matches is not None
        )
        self.requested = requested
        self.batch_size = 1 if bots == "search" or matches else _QUICK_BATCH
        self._player = BatchPlayer(self.experiment)
        self._observations = Observations(len(variants))

    @property
    def done(self) -> int:
        return self._observations.trials

    @property
    def finished(self) -> bool:
        return self.done == self.requested

    def batches_left(self) -> Iterator[range]:
        size, end = self.batch_size, self.requested + 1
        return (range(first, min(first + size, end)) for first in range(self.done + 1, end, size))

    def play_batch(self, cancelled: Callable[[], bool] = lambda: False) -> None:
        self.add(self._player.play(next(self.batches_left(), range(0)), cancelled))

    def add(self, batch: Observations) -> None:
        """Takes in the next batch, wherever it was played."""
        self._observations.merge(batch)

    def report(self) -> Report:
        return report_of(self.experiment, self._player, self._observations, self.requested)


def simulate(
    variant: Variant,
    players: int | None = None,
    *,
    deals: int | None = None,
    matches: int | None = None,
    seed: int | str,
    against: Variant | None = None,
    bots: str = "heuristic",
    workers: int | None = None,
    progress: Callable[[int], object] = lambda done: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Report:
    """A whole `Simulation`. Its report does not depend on `workers`, which is by default the number of cores.

    `progress` and `cancelled` are called in the caller's thread, which need not be the main one. Once
    cancelled, the report is of the first deals or matches, as far as they were finished.
    """
    # Imported late: a browser has no processes.
    from tarokk.simulation.workers import MOST_WORKERS, in_workers, usable_cores

    if workers is not None and workers < 1:
        raise ValueError("workers must be 1 or more")
    simulation = Simulation(
        variant, players, deals=deals, matches=matches, seed=seed, against=against, bots=bots
    )
    batches = -(-simulation.requested // simulation.batch_size)
    worth_starting = batches if bots == "search" else batches // _BATCHES_WORTH_A_WORKER
    workers = min(workers or min(usable_cores(), worth_starting), batches, MOST_WORKERS)
    if workers > 1:
        with closing(
            in_workers(simulation.experiment, simulation.batches_left(), workers, cancelled)
        ) as played:
            for batch in played:
                simulation.add(batch)
                progress(simulation.done)
                if batch.trials < simulation.batch_size:
                    break
    else:
        while not simulation.finished and not cancelled():
            simulation.play_batch(cancelled)
            progress(simulation.done)
    return simulation.report()
