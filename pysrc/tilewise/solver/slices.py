"""Long work as generators that pause every few milliseconds, so that the page can cancel it."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")
Sliced: TypeAlias = Generator[None, None, T]


def complete(work: Generator[object, None, T]) -> T:
    """Run sliced work to its end and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def quietly(work: Generator[object, None, T]) -> Sliced[T]:
    """Pass on the pauses of sliced work, but not its early results."""
    try:
        while True:
            next(work)
            yield
    except StopIteration as end:
        result: T = end.value
        return result


def reporting(work: Generator[U | None, None, T], convert: Callable[[U], V]) -> Generator[V | None, None, T]:
    """Convert the early results of sliced work."""
    try:
        while True:
            step = next(work)
            yield None if step is None else convert(step)
    except StopIteration as end:
        result: T = end.value
        return result


def converted(work: Generator[T | None, None, T], convert: Callable[[T], U]) -> Generator[U | None, None, U]:
    """Convert the early results of sliced work, and its final one."""
    return convert((yield from reporting(work, convert)))
