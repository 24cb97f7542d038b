"""Sharing batches of deals among processes, and handing back their observations in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from ctypes import c_bool
from itertools import islice

from tarokk.loading.sources import shown
from tarokk.simulation.batches import BatchPlayer, Experiment, Observations
from tarokk.text.problems import Origin, RuleError, error

# Windows can wait on no more processes than this.
MOST_WORKERS = 61
_BATCHES_AHEAD = 4
_SECONDS_BETWEEN_LOOKS = 0.1

_job: tuple[BatchPlayer, c_bool] | None = None


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_workers(
    experiment: Experiment, batches: Iterator[range], workers: int, cancelled: Callable[[], bool]
) -> Generator[Observations, None, None]:
    """Only a few batches are handed out ahead, so memory does not grow with their number."""
    # Forking is unsafe in a program with threads, such as the studio.
    context = multiprocessing.get_context("spawn")
    stop = context.RawValue(c_bool, False)
    pool = ProcessPoolExecutor(workers, context, _start, (experiment, stop))
    pending: deque[Future[Observations]] = deque()
    try:
        while True:
            with _interrupts_held():
                room = 0 if stop.value else workers * _BATCHES_AHEAD - len(pending)
                pending.extend(pool.submit(_play, batch) for batch in islice(batches, room))
            if not pending:
                return
            if wait([pending[0]], _SECONDS_BETWEEN_LOOKS).done:
                yield pending.popleft().result()
            stop.value = stop.value or cancelled()
    except BrokenProcessPool as failure:
        raise RuleError([error("worker_stopped", Origin(shown(experiment.variants[0].path)))]) from failure
    finally:
        stop.value = True
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot break into it while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(experiment: Experiment, stop: c_bool) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _job = BatchPlayer(experiment), stop


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(batch: range) -> Observations:
    assert _job
    player, stop = _job
    return player.play(batch, lambda: stop.value)
