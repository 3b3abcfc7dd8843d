"""Wordle Peaks: the answer's letter in a slot is earlier in the alphabet (0), later (1), or the one played."""

from functools import lru_cache

import numpy as np

from tilewise.arrays import Codes, Indices
from tilewise.feedback.patterns import GREEN
from tilewise.feedback.rule import Feedback

EARLIER, LATER = "01"
_CACHED_ROWS = 400


def pattern_of(guess: str, answer: str) -> str:
    """Compare each slot's letters, in the order of their code points."""
    pairs = zip(guess, answer, strict=True)
    return "".join(GREEN if wanted == own else LATER if wanted > own else EARLIER for own, wanted in pairs)


class SlotSums:
    """Each slot adds its own digit to a code, so an answer's patterns are the sum of one cached row a slot."""

    def __init__(self, letters: Codes, alphabet: str) -> None:
        self._points = np.array([ord(letter) for letter in alphabet], np.uint32)[letters.T.copy()]
        self.bins: int = 3 ** letters.shape[1]
        self.solved = self.bins - 1
        self._type = np.min_scalar_type(self.solved)
        self._row = lru_cache(_CACHED_ROWS)(lambda slot, wanted: self._part(slot, self._points[slot], wanted))

    def of_guess(self, guess: str, answers: Indices) -> Codes:
        """Return the codes of one guess, which need not be on the list, against `answers`."""
        parts = [self._part(slot, ord(own), self._points[slot, answers]) for slot, own in enumerate(guess)]
        codes: Codes = np.sum(parts, axis=0, dtype=self._type)
        return codes

    def matrix(self, answers: Indices, guesses: "Indices | slice" = slice(None)) -> Codes:
        """Return the codes [answers, guesses]."""
        codes = np.zeros((len(answers), len(self._points[0, guesses])), self._type)
        for slot, points in enumerate(self._points if len(answers) else ()):
            distinct, places = np.unique(points[answers], return_inverse=True)
            codes += np.array([self._row(slot, wanted)[guesses] for wanted in distinct.tolist()])[places]
        return codes

    def _part(self, slot: int, own: "Codes | int", wanted: "Codes | int") -> Codes:
        digits = np.greater(wanted, own) + 2 * np.equal(wanted, own)
        part: Codes = (digits * 3 ** (len(self._points) - 1 - slot)).astype(self._type)
        return part


PEAKS = Feedback("peaks", pattern_of, table=SlotSums, squares="🔽🔼🟩", alphabetical=True)
