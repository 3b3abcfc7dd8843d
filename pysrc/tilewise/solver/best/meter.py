"""What a search may spend, and what it pays for a lost game.

Work is counted instead of time, so that a search stops at the same point on every machine.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TypeVar

from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.advice import Advice
from tilewise.solver.tuning import Budget

T = TypeVar("T")
_NEARLY_DONE = 0.99


def penalty_for(game: Game) -> float:
    """Return what losing a game costs, in guesses."""
    if game.words.is_even:
        return tuning.WIN_FIRST
    if game.hard:
        return tuning.HARD_LOSS_PENALTY
    late = game.words.history is not None and len(game.rows) >= tuning.LATE_FROM_ROWS
    return tuning.LATE_LOSS_PENALTY if late else tuning.LOSS_PENALTY


def budget_for(game: Game, effort: float, objective: str) -> Budget:
    """Allow little work where a proof is out of reach, and more where it usually is not."""
    if objective == "worst":
        budget = tuning.PROTECT_BUDGET
    elif not game.words.is_even:
        budget = (
            tuning.LATE_WEIGHTED_BUDGET if len(game.rows) >= tuning.LATE_FROM_ROWS else tuning.WEIGHTED_BUDGET
        )
    elif not game.words.feedback.additive and len(game.fitting) > tuning.UNPRUNED_CANDIDATES:
        budget = tuning.UNPRUNED_BUDGET
    else:
        provable = len(game.fitting) <= tuning.PROVABLE_CANDIDATES
        budget = tuning.UNIFORM_BUDGET if provable else tuning.LARGE_BUDGET
    scale = effort * max(len(game.words) / tuning.USUAL_WORDS, 1)
    return Budget(*(work and work * scale for work in budget))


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
