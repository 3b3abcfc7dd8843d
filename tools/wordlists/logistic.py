"""Logistic regression with a normal prior on each coefficient."""

import numpy as np

from tilewise.arrays import Flags, Floats

_STEPS = 50
_SETTLED = 1e-9


def chance(log_odds: Floats) -> Floats:
    """Turn log odds into probabilities."""
    chances: Floats = np.exp(-np.logaddexp(0, -log_odds))
    return chances


def design(*blocks: tuple[Floats, float]) -> Floats:
    """Join blocks of traits and an intercept. Each comes with the spread expected of its coefficients."""
    intercept = np.full(len(blocks[0][0]), 100.0)
    return np.column_stack([intercept, *(traits * spread for traits, spread in blocks)])


def fit(traits: Floats, chosen: Flags) -> Floats:
    """Return the likeliest coefficients for a `design`, by Newton's method."""
    coefficients = np.zeros(traits.shape[1])
    for _ in range(_STEPS):
        chances = chance(traits @ coefficients)
        curvature = (traits.T * (chances * (1 - chances))) @ traits + np.eye(len(coefficients))
        step = np.linalg.solve(curvature, traits.T @ (chosen - chances) - coefficients)
        coefficients += step
        if np.abs(step).max() < _SETTLED:
            break
    return coefficients
