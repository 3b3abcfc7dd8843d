"""Rank first guesses by search: the words with the best estimates race each other."""

import math
from dataclasses import replace

import numpy as np

from tilewise.arrays import Indices
from tilewise.game.game import Game
from tilewise.game.settings import MAX_ROWS, Options
from tilewise.solver import tuning
from tilewise.solver.advice import Advice, Advising, best_first, ranked
from tilewise.solver.best.bounds import Bounds
from tilewise.solver.best.choice import advise_best
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.forecast import Forecast, forecast
from tilewise.solver.best.legal import EVERY_COLUMN, LegalGuesses
from tilewise.solver.best.meter import Meter, penalty_for
from tilewise.solver.best.node import NO_LIMIT
from tilewise.solver.best.ranking import filled
from tilewise.solver.best.search import Search
from tilewise.solver.best.survey import survey_of
from tilewise.solver.best.table import build_table
from tilewise.solver.pools import POOLS, guess_pool
from tilewise.solver.shortlist import shortlist
from tilewise.solver.slices import Sliced


def rank_openers(game: Game, options: Options) -> Advising:
    """Rank the openers of `best` on one scale: all by their plans, or, for a very long list, all by estimates."""
    if len(game.open_boards) > 1 or game.rules.adversarial:
        return (yield from advise_best(game, options))
    if not 0 < options.limit <= tuning.RACED_OPENERS:
        return Advice(filled((yield from survey_of(game, options, Meter())), ()))
    advice = yield from advise_best(game, options)
    # The scores compare fairly if all the words were searched, or none. Otherwise the rest must be searched too.
    if advice.searched in (0, len(advice.suggestions)):
        return advice
    yield replace(advice, progress=0.0)
    entrants = yield from _entrants(game, round(tuning.RACE_MARGIN * options.limit), options.pool)
    # A word whose plan always finishes in time keeps its score. The others are forecast anew, to learn their risk.
    forecasts = {
        each.word: Forecast(each.score, 0.0, proven=False, worst=each.worst)
        for each in advice.suggestions[: advice.searched]
        if each.worst and each.worst <= (game.guesses_left or 0) and not each.estimate
    }
    words = [each.word for each in advice.suggestions[: advice.searched]] + game.words.spell(entrants)
    words = [word for word in dict.fromkeys(words) if word not in forecasts]
    for number, word in enumerate(words):
        yield replace(advice, progress=number / len(words))
        forecasts[word] = yield from forecast(game, word, None, options.objective, options.pool)
    raced = _ranking(game, forecasts, options.limit, options.objective)
    return replace(raced, proven=advice.proven and raced.suggestions[0].word == advice.suggestions[0].word)


def _entrants(game: Game, count: int, pool: str) -> Sliced[Indices]:
    """Choose the openers to race: with equal priors by their two-step bounds, where only candidates may follow."""
    words, meter = game.words, Meter()
    if not words.is_even or len(game.fitting) > tuning.MAX_CANDIDATES:
        return (yield from promising_openers(game, count, pool))
    guesses = yield from promising_openers(game, tuning.BOUNDED_OPENERS, pool)
    table = yield from build_table(words, game.fitting, guesses[:0], meter)
    search = Search(Bounds(table, LegalGuesses(table, game, POOLS["all"]), penalty_for(game)))
    root, bounds = search.node(tuple(range(len(game.fitting))), NO_LIMIT, EVERY_COLUMN), []
    for guess in guesses.tolist():
        codes = words.patterns.of_guess(words.words[guess], game.fitting).tolist()
        bounds.append(search.two_step_bound(root, guess, codes, math.inf))
        yield
    return guesses[np.argsort(bounds, kind="stable")[:count]]


def promising_openers(game: Game, count: int, pool: str = "all") -> Sliced[Indices]:
    """Return the `count` openers with the best estimates."""
    guesses = yield from shortlist(game, guess_pool(game, pool), tuning.OPENERS_QUOTA)
    scores = yield from expected_guesses(game, guesses, Meter())
    return guesses[best_first(game, guesses, scores, count)[0]]


def race(
    game: Game, guesses: Indices, effort: float, kept: int, objective: str = "mean", pool: str = "all"
) -> Sliced[Advice]:
    """Search every group of each guess, and return the best `kept` of them."""
    forecasts = {}
    for word in game.words.spell(guesses):
        forecasts[word] = yield from forecast(game, word, effort, objective, pool)
    return _ranking(game, forecasts, kept, objective)


def _ranking(game: Game, forecasts: dict[str, Forecast], kept: int, objective: str) -> Advice:
    guesses = np.array([game.words.index[word] for word in forecasts])
    scores, risks, worst = np.array([(each.guesses, each.risk, each.worst) for each in forecasts.values()]).T
    costs = scores + penalty_for(game) * risks + (np.minimum(worst, MAX_ROWS) if objective == "worst" else 0)
    suggestions = tuple(
        replace(each, worst=int(most))
        if (most := forecasts[each.word].worst) < math.inf
        else replace(each, estimate=True)
        for each in ranked(game, guesses, scores, kept, costs=costs)
    )
    return Advice(suggestions, win_chance=1 - forecasts[suggestions[0].word].risk)
