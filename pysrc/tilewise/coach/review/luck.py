"""Luck: how the colours that a guess got compare with all those that it could have got."""

import numpy as np

from tilewise.coach.review.skill import TOP_SCORE
from tilewise.feedback.patterns import encode
from tilewise.game.game import Game
from tilewise.game.rows import Row

_TIE_DIGITS = 9


def luck(game: Game, row: Row) -> int | None:
    """Return a row's luck from 0 to 99, as the mean over the open boards. Absurdle leaves nothing to luck."""
    if game.rules.adversarial:
        return None
    boards = zip(game.each_board, row.patterns, strict=True)
    shares = [
        _share_worse(board, row.guess, pattern) for board, pattern in boards if pattern and not board.won
    ]
    return round(TOP_SCORE * round(sum(shares) / len(shares), _TIE_DIGITS))


def _share_worse(board: Game, guess: str, pattern: str) -> float:
    """Return the chance of colours that leave more doubt than these, plus half that of equal doubt.

    Counting ties by half makes the mean over all answers exactly one half, whatever the guess.
    """
    table, chances = board.words.patterns, board.chance_of[board.fitting]
    codes = table.of_guess(guess, board.fitting)
    shares = np.bincount(codes, chances, table.bins)
    doubts = np.bincount(codes, chances / shares[codes] * np.log2(shares[codes] / chances), table.bins)
    doubts = np.round(doubts, _TIE_DIGITS)
    doubts[table.solved] = -1
    doubt = doubts[encode(pattern)]
    return float(shares[doubts > doubt].sum() + shares[doubts == doubt].sum() / 2)
