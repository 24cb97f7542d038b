"""Comparisons where there are no threads: a batch of deals at a time, between requests."""

from collections.abc import Iterator

from tarokk.simulation import Simulation
from tarokk.studio.simulations import SEED, Run, Simulations
from tarokk.text.problems import RuleError


class SimulationsInTurn(Simulations):
    def __init__(self) -> None:
        super().__init__()
        self._batches: Iterator[bool] = iter(())

    def start(self, draft_id: str, run: Run) -> None:
        self.stop()
        self.runs[draft_id], self._batches = run, _batches(run)

    def stop(self) -> None:
        for run in self.runs.values():
            run.cancelled.set()
        self.play_on()

    def play_on(self) -> bool:
        """Plays one batch, and tells whether to call again."""
        return next(self._batches, False)


def _batches(run: Run) -> Iterator[bool]:
    try:
        simulation = Simulation(run.variant, run.players, deals=run.deals, seed=SEED, against=run.against)
        while not simulation.finished and not run.cancelled.is_set():
            simulation.play_batch()
            run.done = simulation.done
            yield True
        run.report = simulation.report()
    except RuleError as failure:
        run.failure = failure
    finally:
        run.is_running = False
