"""Signs of life on standard error while a command works: a bar on a terminal, and now and then a line elsewhere."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import TypeVar

from rich.progress import MofNCompleteColumn, Progress, Task

from tilewise.cli.terminal.output import PlainConsole, warn

T = TypeVar("T")
FIRST_LINE_SECONDS = 1.5
"""With Python's own start, this is about two seconds after Enter."""
_LONGEST_GAP_SECONDS = 30


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Show that work is under way. The function given sets how much is done: a count of `total`, or else a share.

    Its second argument, if any, is a new label.
    """
    console = PlainConsole(stderr=True)
    columns = *Progress.get_default_columns(), *([MofNCompleteColumn()] if total else [])
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=total)
    with bar if console.is_terminal else _lines(bar.tasks[0]):
        yield lambda done, label=None: bar.update(task, completed=done, total=total or 1, description=label)


def watched(label: str, work: Generator[object, None, T]) -> T:
    """Run a question's slices under a bar. An early result with a `progress` says what share is done."""
    with progress(label) as done:
        try:
            while True:
                if (share := getattr(next(work), "progress", None)) is not None:
                    done(share)
        except StopIteration as end:
            result: T = end.value
            return result


@contextmanager
def _lines(task: Task) -> Iterator[None]:
    """Write from a thread, so that the lines come even while one long step holds the work up."""
    finished = Event()

    def report() -> None:
        start, gap = time.monotonic(), FIRST_LINE_SECONDS
        while not finished.wait(gap):
            facts = [
                f"{time.monotonic() - start:.0f} s",
                *([f"{task.percentage:.0f}% done"] if task.completed else []),
            ]
            warn(f"{task.description} ({', '.join(facts)})…")
            gap = min(2 * gap, _LONGEST_GAP_SECONDS)

    reporter = Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield
    finally:
        finished.set()
        reporter.join()
