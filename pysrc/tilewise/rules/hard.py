"""Hard mode, as the game enforces it.

Each green stays in place, and each letter appears at least as often as it was green or yellow in one row. That is
all: a yellow may stay where it was, and greys may be used again.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tilewise.arrays import Indices
from tilewise.feedback.patterns import GREEN, GREY
from tilewise.lists.words import WordList
from tilewise.rules.rows import Row


@dataclass(frozen=True)
class Demands:
    """What a guess must have: `greens` as (slot from 0, letter), and `letters`, with one entry for each copy."""

    greens: tuple[tuple[int, str], ...] = ()
    letters: str = ""

    def __or__(self, other: "Demands") -> "Demands":
        letters = Counter(self.letters) | Counter(other.letters)
        return Demands(tuple(sorted({*self.greens, *other.greens})), "".join(letters.elements()))

    def violation(self, guess: str) -> str | None:
        """Return the game's message for a guess that breaks hard mode."""
        for slot, letter in self.greens:
            if guess[slot] != letter:
                return f"{ordinal(slot + 1)} letter must be {letter.upper()}"
        for letter, copies in Counter(self.letters).items():
            if guess.count(letter) < copies:
                times = {1: "", 2: " twice"}.get(copies, f" {copies} times")
                return f"Guess must contain {letter.upper()}{times}"
        return None

    def allowed(self, words: WordList, guesses: Indices) -> Indices:
        """Return those of `guesses` that meet the demands."""
        for slot, letter in self.greens:
            guesses = guesses[words.slots(letter).take(guesses) & (1 << slot) != 0]
        for letter in set(self.letters):
            guesses = guesses[
                np.bitwise_count(words.slots(letter).take(guesses)) >= self.letters.count(letter)
            ]
        return guesses


def row_demands(row: Row) -> Demands:
    """Return what one row asks of every later guess."""
    tiles = list(zip(row.guess, row.pattern, strict=True))
    greens = tuple((slot, letter) for slot, (letter, colour) in enumerate(tiles) if colour == GREEN)
    return Demands(greens, "".join(letter for letter, colour in tiles if colour != GREY))


def demands_of(rows: Iterable[Row]) -> Demands:
    """Return what the rows together ask of the next guess."""
    demands = Demands()
    for row in rows:
        demands |= row_demands(row)
    return demands


def ordinal(number: int) -> str:
    """Write a slot's number as 1st, 2nd and so on."""
    return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}"
