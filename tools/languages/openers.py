"""Choose each language's openers, so that its first advice need not look through the whole list."""

import numpy as np

from tilewise.game.game import Game
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.meter import Meter
from tilewise.solver.pools import POOLS
from tilewise.solver.shortlist import shortlist
from tilewise.solver.slices import complete
from tilewise.solver.tuning import OPENERS_QUOTA
from tilewise.words.languages import language_list

_KEPT = 14


def best_openers(code: str) -> list[str]:
    """Return the well-known words with the fewest expected guesses, by the solver's estimate."""
    game = Game(language_list(code, "usual"))
    words = game.words
    known = np.flatnonzero(POOLS["everyday"].free(words) & (words.prior >= words.prior.max() / 4))
    guesses = complete(shortlist(game, known, OPENERS_QUOTA))
    scores = complete(expected_guesses(game, guesses, Meter()))
    return words.spell(guesses[np.argsort(scores, kind="stable")[:_KEPT]])
