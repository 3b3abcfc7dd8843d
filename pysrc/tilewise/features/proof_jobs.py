"""Share a proof's tasks among several processes. Each builds its own table, and keeps it from task to task."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing.pool import Pool
from queue import Empty, SimpleQueue

from tilewise.solver.best.proof.prover import Finding, Prover, Task
from tilewise.solver.best.proof.running import Examiner, examine_here

_PAUSE_SECONDS = 0.1
_worker: list[Prover] = []


@contextmanager
def examiner_for(prover: Prover, jobs: int) -> Iterator[Examiner]:
    """Give a way to carry out tasks. There is at most one job a core, which is also what 0 means."""
    cores = os.cpu_count() or 1
    if (processes := min(jobs or cores, cores)) == 1:
        yield partial(examine_here, prover)
        return
    with multiprocessing.Pool(processes, _start, (replace(prover, game=replace(prover.game)),)) as pool:
        yield partial(_examine_in, pool, processes)


def _examine_in(pool: Pool, processes: int, tasks: Iterator[Task]) -> Iterator[Finding | None]:
    """Take a task only when a process is free, because a later task may get a lower cutoff."""
    results: SimpleQueue[list[Finding] | BaseException] = SimpleQueue()
    running = 0
    while True:
        while running < processes and (task := next(tasks, None)):
            pool.apply_async(_examine, (task,), callback=results.put, error_callback=results.put)
            running += 1
        if not running:
            return
        try:
            result = results.get(timeout=_PAUSE_SECONDS)
        except Empty:
            yield None
            continue
        if isinstance(result, BaseException):
            raise result
        running -= 1
        yield from result


def _start(prover: Prover) -> None:
    # Ctrl-C is for the main process, which then ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker.append(prover)


def _examine(task: Task) -> list[Finding]:
    return list(filter(None, examine_here(_worker[0], iter([task]))))
