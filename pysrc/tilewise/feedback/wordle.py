"""Wordle's colours.

What one letter adds to a code depends only on the slots that it has in the guess and in the answer. So a code is a
sum over the answer's distinct letters, and repeated letters need no special case.
"""

from functools import cache, cached_property, lru_cache

import numpy as np

from tilewise.arrays import Codes, Floats, Indices
from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.feedback.rule import CACHE_BYTES, Feedback

_CACHED_WORDS = 40_000
_ROWS_AT_ONCE, _MANY_GUESSES = 64, 500
"""In WebAssembly, so many columns are picked several times quicker from a block of rows than from each in turn."""


def pattern_of(guess: str, answer: str) -> str:
    """Colour one guess: greens first, then yellows from the left while unmatched copies remain."""
    unmatched = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = []
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours.append(GREEN)
        elif letter in unmatched:
            unmatched.remove(letter)
            colours.append(YELLOW)
        else:
            colours.append(GREY)
    return "".join(colours)


WORDLE = Feedback("wordle", pattern_of, additive=True)


@cache
def _letter_codes(length: int) -> Codes:
    """Tabulate what one letter adds to a code: [its slots in the answer, its slots in the guess], as bit masks."""
    in_guess = np.arange(1 << length, dtype=np.uint16)
    in_answer = in_guess[:, None]
    spare = np.bitwise_count(in_answer & ~in_guess)
    codes = np.zeros(spare.shape, np.uint8 if 3**length <= 256 else np.uint16)
    for slot in range(length):
        played, wanted = in_guess >> slot & 1 == 1, in_answer >> slot & 1 == 1
        yellow = played & ~wanted & (spare > 0)
        spare -= yellow
        codes *= 3
        codes += yellow + (played & wanted) * np.uint8(2)
    return codes


class LetterSums:
    """Patterns between the words of one list, worked out on demand: no table of all pairs is ever kept."""

    def __init__(self, letters: Codes, alphabet: str) -> None:
        """Take the words as `letters`: [words, slots] of positions in `alphabet`."""
        self._letters = letters
        self._alphabet = {letter: number for number, letter in enumerate(alphabet)}
        self._length: int = letters.shape[1]
        self._codes = _letter_codes(self._length)
        self.bins: int = 3**self._length
        self.solved = self.bins - 1
        remember = lru_cache(CACHE_BYTES // (2 * len(letters)))
        self.slots = remember(self._slots)
        self._whole_row = remember(lambda key: self._row(key, slice(None)))

    def of_guess(self, guess: str, answers: Indices) -> Codes:
        """Return the codes of one guess, which need not be on the list, against `answers`."""
        codes = np.zeros(len(answers), self._codes.dtype)
        for letter in set(guess) & self._alphabet.keys():
            in_guess = sum(1 << slot for slot, played in enumerate(guess) if played == letter)
            codes += self._codes[:, in_guess][self.slots(self._alphabet[letter])[answers].astype(np.intp)]
        return codes

    def matrix(self, answers: Indices, guesses: "Indices | slice" = slice(None)) -> Codes:
        """Return the codes [answers, guesses]. Consecutive guesses are quickest as a slice."""
        keys = self._keys[answers]
        distinct = sorted(set(keys.ravel().tolist()))
        width = len(range(len(self._letters))[guesses]) if isinstance(guesses, slice) else len(guesses)
        rows = np.zeros((len(distinct), width + -width % 8), self._codes.dtype)
        for start in range(0, len(distinct), _ROWS_AT_ONCE):
            some = slice(start, start + _ROWS_AT_ONCE)
            rows[some, :width] = self._rows(distinct[some], guesses)
        # No sum overflows its code, so whole machine words can be added: WebAssembly numpy has no SIMD.
        packed, chosen = rows.view(np.uint64), np.searchsorted(distinct, keys)
        total = packed[chosen[:, 0]]
        for slot in range(1, self._length):
            total += packed[chosen[:, slot]]
        return total.view(rows.dtype)[:, :width]

    @cached_property
    def parts(self) -> tuple[Indices, Indices]:
        """The distinct (letter, slots) pairs that words are made of, and each word's: [slots, words].

        Part 0 is empty. It stands for the later copies of a letter.
        """
        keys = self._keys.T
        used = np.bincount(keys.ravel()) > 0
        used[0] = True
        return np.flatnonzero(used), (np.cumsum(used) - 1)[keys].copy()

    def of_parts(self, answers: Indices) -> Codes:
        """Return what each of `parts` adds to the code of a guess that has it: [answers, parts]."""
        letters, in_guess = np.divmod(self.parts[0], 1 << self._length)
        in_answer = np.zeros((len(answers), len(self._alphabet)), np.intp)
        for slot in range(self._length):
            in_answer[np.arange(len(answers)), self._letters[answers, slot]] |= 1 << slot
        codes: Codes = self._codes.ravel()[in_answer[:, letters] << self._length | in_guess]
        return codes

    def part_splits(self, answers: Indices, shares: Floats) -> tuple[Codes, Floats]:
        """Sum `of_parts` up: for each way that answers hold a part's letter, what it adds, and their share.

        Both are [ways, parts].
        """
        letters, in_guess = np.divmod(self.parts[0], 1 << self._length)
        keys, size = self._keys[answers].ravel(), len(self._alphabet) << self._length
        held = np.bincount(keys, shares.repeat(self._length), size).astype(np.float64)
        held = held.reshape(len(self._alphabet), -1)
        held[:, 0] = 1 - held[:, 1:].sum(axis=1)
        ways = np.flatnonzero(held.any(axis=0))
        return self._codes[ways][:, in_guess], held.T[ways][:, letters]

    def _slots(self, letter: int) -> Codes:
        """Return the slots of a letter in every word, as bit masks."""
        masks = np.zeros(len(self._letters), np.uint16)
        for slot in range(self._length):
            masks[self._letters[:, slot] == letter] |= 1 << slot
        return masks

    @cached_property
    def _keys(self) -> Indices:
        """The names of each word's (letter, slots) pairs: [words, slots], with 0 for a letter's later copies."""
        letters = self._letters.astype(np.intp)
        masks = np.zeros_like(letters)
        for slot in range(self._length):
            masks |= (letters == letters[:, slot, None]) << slot
        is_first = masks & ((1 << np.arange(self._length)) - 1) == 0
        keys: Indices = (letters << self._length | masks) * is_first
        return keys

    def _rows(self, keys: list[int], guesses: "Indices | slice") -> "Codes | list[Codes]":
        """Return what each of an answer's (letter, slots) pairs adds to the code of each guess."""
        if len(self._letters) > _CACHED_WORDS:
            return [self._row(key, guesses) for key in keys]
        whole = [self._whole_row(key) for key in keys]
        if isinstance(guesses, slice) or len(guesses) < _MANY_GUESSES:
            return [row[guesses] for row in whole]
        return np.array(whole)[:, guesses]

    def _row(self, key: int, guesses: "Indices | slice") -> Codes:
        letter, in_answer = divmod(key, 1 << self._length)
        row: Codes = self._codes[in_answer][self.slots(letter)[guesses].astype(np.intp)]
        return row
