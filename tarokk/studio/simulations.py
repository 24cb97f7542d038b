"""Simulations that run in the background while editing goes on."""

from threading import Event, Lock, Thread

from tarokk.loading.variant import Variant
from tarokk.simulation import Report, simulate
from tarokk.text.problems import RuleError

SEED = 1


class Run:
    """Compares a variant with its parent or, if it has none at this table size, measures it alone."""

    def __init__(self, variant: Variant, players: int, deals: int, revision: int) -> None:
        self.variant, self.players, self.deals, self.revision = variant, players, deals, revision
        parent = variant.parent
        self.against = parent if parent and players in parent.tables else None
        self.done = 0
        self.is_running = True
        self.report: Report | None = None
        self.failure: RuleError | None = None
        self.cancelled = Event()

    def play(self) -> None:
        # Imported late: a browser has no processes.
        from tarokk.simulation.workers import usable_cores

        try:
            self.report = simulate(
                self.variant,
                self.players,
                deals=self.deals,
                seed=SEED,
                against=self.against,
                # A lone worker would play in this process, and slow every request down.
                workers=max(2, usable_cores() - 1),
                progress=self._note,
                cancelled=self.cancelled.is_set,
            )
        except RuleError as failure:
            self.failure = failure
        finally:
            self.is_running = False

    def _note(self, done: int) -> None:
        self.done = done


class Simulations:
    """One runs at a time, in a thread; each draft keeps its latest report."""

    def __init__(self) -> None:
        self.runs: dict[str, Run] = {}
        self._lock = Lock()
        self._thread: Thread | None = None

    def start(self, draft_id: str, run: Run) -> None:
        with self._lock:
            self.stop()
            self._thread = Thread(target=run.play, daemon=True)
            self._thread.start()
            self.runs[draft_id] = run

    def stop(self) -> None:
        for run in list(self.runs.values()):
            run.cancelled.set()
        if self._thread:
            self._thread.join()
