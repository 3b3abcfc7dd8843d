"""`best`: the fewest expected guesses, by search. docs/search.md describes the method."""

from tilewise.solver.best.choice import advise_best
from tilewise.solver.best.forecast import expected_guesses

__all__ = ["advise_best", "expected_guesses"]
