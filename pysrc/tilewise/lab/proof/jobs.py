"""Share a proof's tasks among several processes. Each builds its own table, and keeps it from task to task."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing.pool import Pool
from queue import Empty, SimpleQueue

from tilewise.lab.processes import process_count, workers
from tilewise.solver.best.proof.prover import Finding, Prover, Task
from tilewise.solver.best.proof.running import Examiner, examine_here

_PAUSE_SECONDS = 0.1
_worker: list[Prover] = []


@contextmanager
def examiner_for(prover: Prover, jobs: int) -> Iterator[Examiner]:
    """Give a way to carry out tasks."""
    if (processes := process_count(jobs)) == 1:
        yield partial(examine_here, prover)
        return
    with workers(processes, partial(_keep, replace(prover, game=replace(prover.game)))) as pool:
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


def _keep(prover: Prover) -> None:
    _worker.append(prover)


def _examine(task: Task) -> list[Finding]:
    return list(filter(None, examine_here(_worker[0], iter([task]))))
