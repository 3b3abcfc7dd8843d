"""What a search may spend, and what it pays for a lost game."""

from tilewise.game.game import Game
from tilewise.solver import tuning
from tilewise.solver.tuning import Budget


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
        budget = tuning.WEIGHTED_BUDGET
    elif not game.words.feedback.additive and len(game.fitting) > tuning.UNPRUNED_CANDIDATES:
        budget = tuning.UNPRUNED_BUDGET
    else:
        provable = len(game.fitting) <= tuning.PROVABLE_CANDIDATES
        budget = tuning.UNIFORM_BUDGET if provable else tuning.LARGE_BUDGET
    scale = effort * max(len(game.words) / tuning.USUAL_WORDS, 1)
    return Budget(*(work and work * scale for work in budget))
