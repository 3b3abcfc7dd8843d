"""Choose Nerdle's openers: `python -m tools.nerdle_openers`. It takes a few minutes.

Every equation gets an estimate against every answer, and the best of them then get a whole plan.
"""

import numpy as np

from tilewise.game.settings import Settings
from tilewise.game.setup import make_game
from tilewise.solver.advice import best_first
from tilewise.solver.any_order import Planner
from tilewise.solver.best.estimate import collisions_and_misses
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.stored_openers import NERDLE_OPENERS
from tilewise.solver.slices import complete

ENTRANTS = 10
LATER_MISSES = 0.25
"""A row of eight symbols tells far more than one of five letters, so the misses after the first count for less."""


def main() -> None:
    """Write each opener with its mean and its worst case, best first."""
    game = make_game(Settings(game="nerdle"))
    guesses = np.arange(len(game.words))
    first, every = complete(collisions_and_misses(game.words, guesses, game.fitting, Meter()))
    entrants, _ = best_first(game, guesses, first + LATER_MISSES * (every - first), ENTRANTS)
    planner = Planner(game)
    results = {word: complete(planner.result_of(word)) for word in game.words.spell(entrants)}
    best = sorted(results.items(), key=lambda pair: pair[1].cost)
    lines = (f"{word} {result.guesses / len(game.fitting):.6f} {result.worst}\n" for word, result in best)
    NERDLE_OPENERS.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
