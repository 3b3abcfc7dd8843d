"""What one given guess leads to, when best play follows it."""

from dataclasses import dataclass, replace

import numpy as np

from tilewise.rules.game import Game
from tilewise.solver.advice import Options
from tilewise.solver.best.choice import advise_best
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import Sliced, quietly

# Search work in all, in microseconds of a browser or so, that keeps a review waiting for a second or two.
_REVIEW_EFFORT = {True: 0.08, False: 1.5}


@dataclass(frozen=True)
class Forecast:
    """Expected guesses, the given one included, and the chance of losing."""

    guesses: float
    risk: float
    proven: bool


def forecast(game: Game, guess: str, effort: float) -> Sliced[Forecast]:
    """Search each group of a guess on one board. The groups share `effort` by their weight."""
    game, guesses, risk, proven = replace(game, struck=frozenset()), 1.0, 0.0, True
    for pattern, group in groups_of(game.words, guess, game.fitting).items():
        after, share = game.add(guess, pattern), float(np.sum(game.chance_of[group]))
        if after.won:
            continue
        options = Options(limit=1, effort=effort * max(share, 0.03), book=False)
        advice = yield from quietly(advise_best(after, options))
        guesses += share * advice.suggestions[0].score
        risk += share * (0.0 if advice.win_chance is None else 1 - advice.win_chance)
        proven &= advice.proven
        yield
    return Forecast(guesses, risk, proven)


def expected_guesses(game: Game, guess: str) -> Sliced[float]:
    """Return the expected guesses from here, this one included, if `guess` is played and best play follows."""
    return (yield from forecast(game, guess, _REVIEW_EFFORT[game.words.is_even])).guesses
