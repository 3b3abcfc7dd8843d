"""The first move on a list with no book: rank only the openers that were chosen when its list was made."""

from dataclasses import replace

import numpy as np

from tilewise.lists.data import data_path
from tilewise.lists.languages import openers_of
from tilewise.lists.words import WordList
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Advice, ranked
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.meter import Meter
from tilewise.solver.pools import guess_pool
from tilewise.solver.slices import Sliced

NERDLE_OPENERS = data_path("nerdle-openers.txt")
"""`python -m tools.nerdle_openers` writes it."""


def from_stored_openers(game: Game, options: Options) -> Sliced[Advice | None]:
    """Return advice for a game's start, if its list has enough openers. Their scores are estimates."""
    is_start = not (game.rows or game.clues or game.friends) and game.rules.has_book
    if not (is_start and options.book and options.objective == "mean"):
        return None
    stored = np.array([game.words.index[word] for word in _openers(game.words)], np.intp)
    guesses = np.intersect1d(stored, guess_pool(game, options.pool)) if len(stored) else stored
    if not 0 < options.limit <= len(guesses):
        return None
    scores = yield from expected_guesses(game, guesses, Meter())
    suggestions = ranked(game, guesses, scores, options.limit, costs=scores)
    return Advice(tuple(replace(each, estimate=True) for each in suggestions))


def _openers(words: WordList) -> list[str]:
    return NERDLE_OPENERS.read_bytes().decode().split() if words.spelling.equations else openers_of(words)
