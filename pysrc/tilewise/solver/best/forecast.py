"""What one given guess leads to, when best play follows it."""

import math
from dataclasses import dataclass, replace

import numpy as np

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver import tuning
from tilewise.solver.best.choice import advise_best
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import Sliced, quietly


@dataclass(frozen=True)
class Forecast:
    """Expected guesses, the given one included, the chance of losing, and the most guesses, if known."""

    guesses: float
    risk: float
    proven: bool
    worst: float = math.inf


def forecast(
    game: Game, guess: str, effort: float | None = None, objective: str = "mean", pool: str = "all"
) -> Sliced[Forecast]:
    """Search each group of a guess on one board. The groups share `effort` by their weight."""
    if effort is None:
        effort = tuning.UNIFORM_BRIEF_EFFORT if game.words.is_even else tuning.WEIGHTED_BRIEF_EFFORT
    game, guesses, risk, proven, worst = replace(game, struck=frozenset()), 1.0, 0.0, True, [0.0]
    for pattern, group in groups_of(game.words, guess, game.fitting).items():
        after, share = game.add(guess, pattern), float(np.sum(game.chance_of[group]))
        if after.won:
            continue
        options = Options(
            limit=1,
            pool=pool,
            objective=objective,
            effort=effort * max(share, tuning.LEAST_EFFORT_SHARE),
            book=False,
        )
        advice = yield from quietly(advise_best(after, options))
        guesses += share * advice.suggestions[0].score
        risk += share * (0.0 if advice.win_chance is None else 1 - advice.win_chance)
        worst.append(advice.suggestions[0].worst or math.inf)
        proven &= advice.proven
        yield
    return Forecast(guesses, risk, proven, 1 + max(worst))
