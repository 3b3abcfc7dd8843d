"""Strategies that look one guess ahead: each is a function that scores guesses on one board."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tilewise.rules.arrays import Floats, Indices
from tilewise.rules.game import Game
from tilewise.solver.advice import Advice, Advising, Options, guess_pool, ranked
from tilewise.solver.groups import entropy, score_guesses
from tilewise.solver.screening import screen
from tilewise.solver.slices import Sliced

Scorer: TypeAlias = Callable[[Game, Indices, Options], Sliced[Floats]]

EXACT_PAIRS = 300_000_000
_SCREENED = 500
_SAMPLE = 400


def by_score(
    scorer: Scorer, *, lowest_wins: bool = False, candidates_only: bool = False
) -> Callable[[Game, Options], Advising]:
    """Make a strategy that ranks guesses by their score, summed over the open boards."""

    def advise(game: Game, options: Options) -> Advising:
        guesses = guess_pool(game, candidates_only=candidates_only or options.pool == "candidates")
        if len(guesses) * len(game.fitting) > EXACT_PAIRS:
            guesses = yield from screen(game.words, guesses, game.fitting, keep=_SCREENED, size=_SAMPLE)
        scores = np.zeros(len(guesses))
        for board in game.open_boards:
            scores += yield from scorer(board, guesses, options)
        return Advice(ranked(game, guesses, scores, options.limit, costs=scores if lowest_wins else -scores))

    return advise


def expected_bits(board: Game, guesses: Indices, _options: Options) -> Sliced[Floats]:
    """Score guesses by entropy, weighted by the prior."""
    return score_guesses(board.words, guesses, board.fitting, board.chance_of[board.fitting], entropy)
