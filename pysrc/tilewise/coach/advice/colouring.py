"""Help with colouring a row: the patterns that it can have, so that a player picks one and need not tap each tile."""

import numpy as np

from tilewise.feedback.patterns import decode
from tilewise.game.availability import require
from tilewise.game.game import Game


def likely_patterns(game: Game, guess: str) -> list[list[str]]:
    """Return, for each board, the patterns that a guess can get next, likeliest first.

    A solved board has none, and nor has a game whose colours may lie.
    """
    word, certain = game.words.parse(guess), game.rules.feedback.certain
    return [[] if board.won or not certain else _patterns(board, word) for board in game.each_board]


def _patterns(board: Game, guess: str) -> list[str]:
    words = board.words
    require(words, "groups")
    weights = np.bincount(words.patterns.of_guess(guess, board.fitting), words.prior[board.fitting])
    codes = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
    return [decode(code, words.length) for code in codes.tolist()]
