"""Count work instead of time, so that a search stops at the same point on every machine."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TypeVar

from tilewise.solver import tuning
from tilewise.solver.advice import Advice

T = TypeVar("T")
_NEARLY_DONE = 0.99


@dataclass
class Meter:
    """Work done so far. The charges are set so that a unit takes about a microsecond in a browser."""

    spent: float = 0.0
    _next_pause: float = tuning.SLICE_WORK

    def add(self, charge: tuning.Charge, first: float = 0, second: float = 0) -> None:
        """Count one step, which handled these amounts."""
        self.spent += charge[0] + charge[1] * first + charge[2] * second

    def pause_due(self) -> bool:
        """Say whether it is time to pause."""
        if self.spent < self._next_pause:
            return False
        self._next_pause = self.spent + tuning.SLICE_WORK
        return True

    def until(self, limit: float, work: Generator[T, None, object]) -> Generator[T, None, bool]:
        """Run sliced work while less than `limit` is spent, and say whether it reached its end."""
        for step in work:
            yield step
            if self.spent >= limit:
                return False
        return True

    def with_progress(
        self, allowed: float, work: Generator[Advice | None, None, T]
    ) -> Generator[Advice | None, None, T]:
        """Mark early advice with the share of the `allowed` work that is done, and repeat it during a long wait."""
        latest: Advice | None = None
        reported = 0.0
        try:
            while True:
                step = next(work)
                latest = step or latest
                if latest and (step or self.spent >= reported + tuning.REPORT_WORK):
                    reported = self.spent
                    step = replace(latest, progress=min(self.spent / max(allowed, 1), _NEARLY_DONE))
                yield step
        except StopIteration as end:
            final: T = end.value
            return final
