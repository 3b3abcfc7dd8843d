"""`best`: the fewest expected guesses, by search. docs/search.md describes the method."""

from tilewise.solver.best.choice import advise_best

__all__ = ["advise_best"]
