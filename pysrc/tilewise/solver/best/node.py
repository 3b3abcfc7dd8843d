"""A position inside a search, with what is known about it."""

from dataclasses import dataclass

from tilewise.solver.best.table import Subset
from tilewise.solver.plan import Plan

NO_LIMIT = 0
"""The guesses left where no limit can be missed any more: the game is lost already, or cannot be."""

LAST_TWO = 2
"""With this many guesses left, candidates that collide are lost."""

PAIR = 2
"""So many candidates are best played in turn, the likelier first."""


@dataclass(slots=True)
class Node:
    """Candidates of a total `weight`, with `left` guesses to find them, chosen from the set numbered `legal`.

    No plan costs less than `lower_bound`, and `plan` is the best known. `best_column` has the lowest bound of any
    guess. The last search here had the beam `width`, and found nothing new that costs less than `failed_under`.
    """

    subset: Subset
    left: int
    legal: int
    weight: float
    lower_bound: float = 0.0
    best_column: int | None = None
    plan: Plan | None = None
    width: float = 0
    failed_under: float = 0
