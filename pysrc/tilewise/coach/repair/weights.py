"""How likely a slip is: its rate, times the prior of the words that it admits, times the guesses' sense."""

import math
from dataclasses import replace

import numpy as np

from tilewise.coach.repair.slips import Slip
from tilewise.game.game import Game, fitting_after
from tilewise.game.played import wider_list
from tilewise.words.word_list import WordList

_CANDIDATE_GUESSES = 0.5
_SAW_THE_REAL_COLOURS = 0.7
_RARE_GUESS = 0.3
_REFUSED_GUESS = 1e-3
_TINY = 1e-300


def log_weight(slip: Slip, typed: Game) -> float:
    """Return the log of a number in proportion to the chance that this slip turned its game into `typed`."""
    masses = (slip.game.words.prior[board.fitting].sum() for board in slip.game.each_board)
    # A repair that says nothing of the guesses must not gain or lose by them.
    meant = typed if slip.kind == "row" else slip.game
    return math.log(max(slip.rate, _TINY)) + sum(map(math.log, masses)) + _log_sense(meant, typed)


def _log_sense(meant: Game, typed: Game) -> float:
    """Weigh the guesses, which were chosen by the real game's colours or by our advice on the typed ones."""
    guesses = [row.guess for row in meant.rows]
    by_game = _log_choices(meant, guesses) + math.log(_SAW_THE_REAL_COLOURS)
    by_advice = _log_choices(typed, guesses) + math.log(1 - _SAW_THE_REAL_COLOURS)
    return float(np.logaddexp(by_game, by_advice)) + _refusals(meant) * math.log(_REFUSED_GUESS)


def _log_choices(seen: Game, guesses: list[str]) -> float:
    """Return the log chance of the guesses, if each is either a candidate or any word at all."""
    words, total = seen.words, 0.0
    boards = [words.answers] * seen.boards
    for number, (guess, row) in enumerate(zip(guesses, seen.rows, strict=True)):
        index = words.index.get(guess, -1)
        chance = sum(
            words.prior[index] / words.prior[left].sum() for left in boards if number and index in left
        )
        any_word = (_RARE_GUESS if index < 0 or words.rare[index] else 1) / len(words)
        total += math.log(_CANDIDATE_GUESSES * chance / seen.boards + (1 - _CANDIDATE_GUESSES) * any_word)
        boards = [
            fitting_after(words, left, replace(row, pattern=pattern)) if pattern and len(left) else left
            for left, pattern in zip(boards, row.patterns, strict=True)
        ]
    return total


def _refusals(game: Game) -> int:
    """Count the guesses that the real game would have refused: unknown words, and breaches of hard mode."""
    return sum(
        not _accepted(game.words, row.guess) or game.row_violation(number) is not None
        for number, row in enumerate(game.rows)
    )


def _accepted(words: WordList, guess: str) -> bool:
    return words.accepts(guess) or guess in (wider_list(words) or ())
