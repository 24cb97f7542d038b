"""A whole simulation."""

from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

from tarokk.loading.sources import shown
from tarokk.loading.variant import Variant
from tarokk.simulation.batches import Croupier, Plan, Tally
from tarokk.simulation.report import Report, report_of
from tarokk.simulation.workers import MOST_WORKERS, in_workers, usable_cores
from tarokk.text.problems import Origin, RuleError, error

# Batches are cut and added up alike however many workers there are, so even the rounding is the same.
_QUICK_BATCH = 10
# Starting a worker takes as long as several quick batches.
_BATCHES_WORTH_A_WORKER = 5


def simulate(
    variant: Variant,
    players: int | None = None,
    *,
    deals: int,
    seed: int | str,
    against: Variant | None = None,
    bots: str = "heuristic",
    workers: int | None = None,
    progress: Callable[[int], object] = lambda done: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Report:
    """The report depends on the seed, and not on `workers`, which is by default the number of cores.

    `progress` and `cancelled` are called in the caller's thread, which need not be the main one. Once
    cancelled, the report is of the first deals, as far as they were finished. Raises RuleError for a draft,
    or for a table size that either variant lacks.
    """
    if deals < 1 or (workers is not None and workers < 1):
        raise ValueError("deals and workers must be 1 or more")
    variants = (variant,) if against is None else (variant, against)
    plan = Plan(variants, variant.table(players).setup.seats, str(seed), bots)
    croupier = Croupier(plan)
    size, worth_a_worker = (1, 1) if bots == "search" else (_QUICK_BATCH, _BATCHES_WORTH_A_WORKER)
    count = -(-deals // size)
    workers = min(workers or min(usable_cores(), count // worth_a_worker), count, MOST_WORKERS)
    batches = (range(first, min(first + size, deals + 1)) for first in range(1, deals + 1, size))
    if workers > 1:
        tallies = in_workers(plan, batches, workers, cancelled)
    else:
        tallies = (croupier.play(batch, cancelled) for batch in batches)
    total = Tally(len(variants))
    try:
        with closing(tallies):
            for tally in tallies:
                total.merge(tally)
                progress(total.deals)
                if tally.deals < size:
                    break
    except BrokenProcessPool as failure:
        raise RuleError([error("worker_stopped", Origin(shown(variant.path)))]) from failure
    return report_of(plan, croupier, total, deals)
