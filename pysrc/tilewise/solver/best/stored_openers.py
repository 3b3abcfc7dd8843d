"""The first move on a list with no book: rank only the openers that were chosen when its list was made."""

from dataclasses import replace

import numpy as np

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.advice import Advice, ranked
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.meter import Meter
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import Sliced
from tilewise.words.data import data_path
from tilewise.words.languages import openers_of

NERDLE_OPENERS = data_path("nerdle-openers.txt")
"""`python -m tools.nerdle_openers` writes it."""


def from_stored_openers(game: Game, options: Options) -> Sliced[Advice | None]:
    """Return advice for a game's start, if its list has enough openers. A language's scores are estimates."""
    is_start = not (game.rows or game.clues or game.friends) and game.rules.has_book
    if not (is_start and options.book and options.objective == "mean"):
        return None
    if game.words.spelling.equations:
        return _of_equations(game, options.limit)
    stored = np.array([game.words.index[word] for word in openers_of(game.words)], np.intp)
    guesses = np.intersect1d(stored, guess_pool(game, options.pool)) if len(stored) else stored
    if not 0 < options.limit <= len(guesses):
        return None
    scores = yield from expected_guesses(game, guesses, Meter())
    suggestions = ranked(game, guesses, scores, options.limit, costs=scores)
    return Advice(tuple(replace(each, estimate=True) for each in suggestions))


def _of_equations(game: Game, limit: int) -> Advice | None:
    """Nerdle's openers come with the mean and the worst case of their plans, which hold in normal mode."""
    lines = [line.split() for line in NERDLE_OPENERS.read_bytes().decode().splitlines()]
    plans = {word: (float(mean), int(worst)) for word, mean, worst in lines if word not in game.struck}
    if not (plans and 0 < limit <= len(lines)):
        return None
    guesses = np.array([game.words.index[word] for word in plans])
    means = np.array([mean for mean, _ in plans.values()])
    return Advice(
        tuple(
            replace(each, estimate=True) if game.hard else replace(each, worst=plans[each.word][1])
            for each in ranked(game, guesses, means, limit, costs=means)
        )
    )
