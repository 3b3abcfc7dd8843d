"""Choose Nerdle's openers: `python -m tools.nerdle_openers`. Every equation is tried against every answer."""

import numpy as np

from tilewise.rules.setup import make_game
from tilewise.settings import Settings
from tilewise.solver.advice import best_first
from tilewise.solver.best.estimate import expected_guesses
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.stored_openers import NERDLE_OPENERS
from tilewise.solver.slices import complete

KEPT = 30

if __name__ == "__main__":
    game = make_game(Settings(game="nerdle"))
    guesses = np.arange(len(game.words))
    order, _ = best_first(game, guesses, complete(expected_guesses(game, guesses, Meter())), KEPT)
    NERDLE_OPENERS.write_text("".join(f"{word}\n" for word in game.words.spell(order)), "utf-8")
