"""Word500: only the numbers of greens and of yellows are told. Its patterns are Wordle's, with the digits falling."""

from dataclasses import replace

import numpy as np

from tilewise.arrays import Codes, Indices
from tilewise.feedback import wordle
from tilewise.feedback.patterns import decode, encode
from tilewise.feedback.rule import Feedback


def pattern_of(guess: str, answer: str) -> str:
    """Count Wordle's colours: `21100` is one green and two yellow."""
    return _falling(wordle.pattern_of(guess, answer))


def _falling(pattern: str) -> str:
    return "".join(sorted(pattern, reverse=True))


def _in_any_order(shown: str) -> tuple[str]:
    return (_falling(shown),)


class Counts:
    """Wordle's table, with each code turned into that of its counts."""

    def __init__(self, letters: Codes, alphabet: str) -> None:
        self._colours = wordle.LetterSums(letters, alphabet)
        self.bins, self.solved = self._colours.bins, self._colours.solved
        counted = [encode(_falling(decode(code, letters.shape[1]))) for code in range(self.bins)]
        self._counted = np.array(counted, np.min_scalar_type(self.solved))

    def of_guess(self, guess: str, answers: Indices) -> Codes:
        """Return the codes of one guess, which need not be on the list, against `answers`."""
        return self._counted.take(self._colours.of_guess(guess, answers))

    def matrix(self, answers: Indices, guesses: "Indices | slice" = slice(None)) -> Codes:
        """Return the codes [answers, guesses]."""
        return self._counted.take(self._colours.matrix(answers, guesses))


def _has_no_repeat(word: str) -> bool:
    return len(set(word)) == len(word)


def _is_standard(word: str) -> bool:
    return _has_no_repeat(word) and set(word).isdisjoint("jqxz")


WORD500 = Feedback("word500", pattern_of, _in_any_order, Counts, squares="🟥🟨🟩", counted=True)
WORD500_PLUS = replace(WORD500, name="word500-plus", admits=_has_no_repeat)
WORD500_STANDARD = replace(WORD500, name="word500-standard", admits=_is_standard)
