"""Long work as generators that pause every few milliseconds, so that the page can cancel it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Sliced: TypeAlias = Generator[None, None, T]


def complete(work: Generator[object, None, T]) -> T:
    """Run sliced work to its end and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
