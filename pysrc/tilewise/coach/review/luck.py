"""Luck: how the colours that a guess got compare with all those that it could have got."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.coach.review.results import TOP_SCORE
from tilewise.feedback.patterns import decode, encode
from tilewise.feedback.rule import Feedback
from tilewise.game.game import Game
from tilewise.game.rows import Row

_TIE_DIGITS = 9


def luck(game: Game, row: Row) -> int | None:
    """Return a row's luck from 0 to 99, as the mean over the open boards. Absurdle leaves nothing to luck."""
    if game.rules.adversarial:
        return None
    boards = zip(game.each_board, row.patterns, strict=True)
    shares = [
        _share_worse(board, replace(row, pattern=pattern))
        for board, pattern in boards
        if pattern and not board.won
    ]
    return round(TOP_SCORE * round(sum(shares) / len(shares), _TIE_DIGITS))


def _share_worse(board: Game, row: Row) -> float:
    """Return the chance of colours that leave more doubt than these, plus half that of equal doubt.

    Counting ties by half makes the mean over all answers exactly one half, whatever the guess.
    """
    table, chances = board.words.patterns, board.chance_of[board.fitting]
    codes = board.words.codes_of(row.guess, board.fitting).astype(np.intp)
    if not board.rules.feedback.certain:
        codes, chances = _with_lies(board, codes, chances)
    shares = np.bincount(codes, chances, table.bins + 1)
    doubts = np.bincount(codes, chances / shares[codes] * np.log2(shares[codes] / chances), table.bins + 1)
    doubts = np.round(doubts, _TIE_DIGITS)
    doubts[table.solved] = -1
    doubt = doubts[table.bins if row.false_win else encode(row.pattern)]
    return float(shares[doubts > doubt].sum() + shares[doubts == doubt].sum() / 2)


def _with_lies(board: Game, codes: Indices, chances: Floats) -> tuple[Indices, Floats]:
    """Share each candidate's chance among the rows that may be shown for its true colours."""
    truths = np.unique(codes).tolist()
    rows = _rows_shown_for(board.rules.feedback, board.words.length)
    parts = [(chances[codes == true], rows[true]) for true in truths]
    return (
        np.concatenate([np.tile(shown, len(some)) for some, shown in parts]),
        np.concatenate([(some / len(shown)).repeat(len(shown)) for some, shown in parts]),
    )


@lru_cache(2)
def _rows_shown_for(feedback: Feedback, length: int) -> list[list[int]]:
    """List the codes that may be shown for each true code. A lie that looks like a win has a code of its own."""
    win = 3**length - 1
    lies = (map(encode, feedback.lies_about(decode(true, length))) for true in range(win))
    return [*([code + (code == win) for code in codes] for codes in lies), [win]]
