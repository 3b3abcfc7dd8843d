"""Share work among several processes, for the benchmarks and proofs that take a number of jobs.

loky starts workers alike on every platform, without running the caller's script again. cloudpickle carries to them
even a function that was defined in a notebook. Both are imported late, because the page has neither.
"""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import Any

from tilewise.errors import TilewiseError
from tilewise.messages import say

_PAUSE_SECONDS = 0.1
_work_of_this_process: list[Callable[[Any], Any]] = []


def process_count(jobs: int) -> int:
    """Allow at most one job a core, which is also what 0 means."""
    cores = os.cpu_count() or 1
    return min(jobs or cores, cores)


class Workers:
    """Processes that each get `work` once, so that its caches last from one task to the next. Use it in a `with`."""

    def __init__(self, work: Callable[[Any], object], count: int) -> None:
        import cloudpickle
        import loky

        try:
            packed = cloudpickle.dumps(work)
        except Exception as error:
            message = say(
                "The strategy or the game cannot be sent to another process ({cause}). Use one job.",
                cause=str(error),
            )
            raise TilewiseError("bad_option", message) from error
        self._count = count
        self._pool = loky.ProcessPoolExecutor(count, initializer=_start, initargs=(packed,))
        self._running: set[Future[Any]] = set()

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_error: object) -> None:
        self._pool.shutdown(kill_workers=bool(self._running))

    def results(self, tasks: Iterable[object]) -> Iterator[Any]:
        """Yield each task's result as it ends, and None as a pause several times a second.

        A task is taken only when a process is free, so `tasks` may depend on the results so far.
        """
        import loky

        waiting = iter(tasks)
        try:
            while True:
                for task in islice(waiting, self._count - len(self._running)):
                    self._running.add(self._pool.submit(_run, task))
                if not self._running:
                    return
                ended, self._running = wait(self._running, _PAUSE_SECONDS, FIRST_COMPLETED)
                yield from [future.result() for future in ended] or [None]
        except loky.BrokenProcessPool as error:
            message = say("A worker process stopped, perhaps for lack of memory. Try fewer jobs.")
            raise TilewiseError("worker_failed", message) from error


def _start(packed: bytes) -> None:
    import cloudpickle

    # Ctrl-C is for the main process, which then ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work_of_this_process.append(cloudpickle.loads(packed))


def _run(task: object) -> object:
    return _work_of_this_process[0](task)
