"""Choose Nerdle's openers: `python -m tools.nerdle_openers`. It takes a few minutes.

Every equation gets an estimate against every answer, and the best of them then get a whole plan.
"""

import numpy as np

from tilewise.game.settings import Settings
from tilewise.game.setup import make_game
from tilewise.solver.advice import best_first
from tilewise.solver.best.estimate import collisions_and_misses
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.stored_openers import NERDLE_OPENERS
from tilewise.solver.openers import race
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
    raced = complete(race(game, entrants, 1, ENTRANTS)).suggestions
    NERDLE_OPENERS.write_text(
        "".join(f"{each.word} {each.score:.6f} {each.worst}\n" for each in raced), "utf-8"
    )


if __name__ == "__main__":
    main()
