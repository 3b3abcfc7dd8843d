"""Count work instead of time, so that a search stops at the same point on every machine."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
_TICK = 4_000


@dataclass
class Meter:
    """Work done so far. The charges are set so that a unit takes about a microsecond in a browser."""

    spent: float = 0.0
    _next_pause: float = _TICK

    def charge(self, units: float) -> bool:
        """Add work, and say whether it is time to pause."""
        self.spent += units
        if self.spent < self._next_pause:
            return False
        self._next_pause = self.spent + _TICK
        return True

    def until(self, limit: float, work: Generator[T, None, object]) -> Generator[T, None, bool]:
        """Run sliced work while less than `limit` is spent, and say whether it reached its end."""
        for step in work:
            yield step
            if self.spent >= limit:
                return False
        return True
