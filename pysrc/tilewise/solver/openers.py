"""Rank first guesses by search: the words with the best estimates race each other."""

import math
from dataclasses import replace

import numpy as np

from tilewise.arrays import Indices
from tilewise.rules.game import Game
from tilewise.settings import MAX_ROWS
from tilewise.solver.advice import Advice, best_first, ranked
from tilewise.solver.best.forecast import forecast
from tilewise.solver.best.mean import penalty_for
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.outlook import estimate
from tilewise.solver.screening import by_promise
from tilewise.solver.slices import Sliced

_SCREENED = 1_000
_SAMPLE = 400


def promising_openers(game: Game, count: int) -> Sliced[Indices]:
    """Return the `count` openers with the best estimates."""
    guesses = np.sort((yield from by_promise(game.words, game.legal, game.fitting, _SAMPLE))[:_SCREENED])
    scores = yield from estimate(game, guesses, Meter())
    return guesses[best_first(game, guesses, scores, count)[0]]


def race(game: Game, guesses: Indices, effort: float, kept: int, objective: str = "mean") -> Sliced[Advice]:
    """Search every group of each guess, and return the best `kept` of them."""
    forecasts = {}
    for word in game.words.spell(guesses):
        forecasts[word] = yield from forecast(game, word, effort, objective)
    scores, risks, worst = np.array([(each.guesses, each.risk, each.worst) for each in forecasts.values()]).T
    costs = scores + penalty_for(game) * risks + (np.minimum(worst, MAX_ROWS) if objective == "worst" else 0)
    suggestions = tuple(
        replace(each, worst=int(most) if (most := forecasts[each.word].worst) < math.inf else None)
        for each in ranked(game, guesses, scores, kept, costs=costs)
    )
    return Advice(suggestions, win_chance=1 - forecasts[suggestions[0].word].risk)
