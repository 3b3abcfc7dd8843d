"""Worker processes, for the benchmarks and proofs that take a number of jobs."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.pool import Pool


def process_count(jobs: int) -> int:
    """Allow at most one job a core, which is also what 0 means."""
    cores = os.cpu_count() or 1
    return min(jobs or cores, cores)


def workers(count: int, prepare: Callable[[], None] | None = None) -> Pool:
    """Start processes that each call `prepare` once."""
    return multiprocessing.Pool(count, _start, (prepare,))


def _start(prepare: Callable[[], None] | None) -> None:
    # Ctrl-C is for the main process, which then ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if prepare:
        prepare()
