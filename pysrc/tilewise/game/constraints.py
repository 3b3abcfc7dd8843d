"""What is known of a word's letters: from a row or from clues, of the answer or of the next guess."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.feedback.patterns import GREEN, GREY
from tilewise.game.rows import Row
from tilewise.words.spelling import capital
from tilewise.words.word_list import WordList

Places: TypeAlias = tuple[tuple[int, str], ...]
"""Letters in slots, as (slot from 0, letter)."""


@dataclass(frozen=True)
class Constraints:
    """Letters that are `at` and `not_at` slots, each copy that a word has at `least`, and the `most` of a letter.

    `source` says where they come from, for messages.
    """

    at: Places = ()
    not_at: Places = ()
    least: str = ""
    most: tuple[tuple[str, int], ...] = ()
    source: str = field(default="", compare=False)

    def __bool__(self) -> bool:
        return bool(self.at or self.not_at or self.least or self.most)

    def __or__(self, other: "Constraints") -> "Constraints":
        return Constraints(
            tuple(sorted({*self.at, *other.at})),
            tuple(sorted({*self.not_at, *other.not_at})),
            "".join((Counter(self.least) | Counter(other.least)).elements()),
            tuple(sorted({*self.most, *other.most})),
        )

    @property
    def required(self) -> "Constraints":
        """Only what a word must have, and nothing that it must avoid."""
        return Constraints(at=self.at, least=self.least)

    def parts(self) -> list["Constraints"]:
        """Return the single constraints that make these up."""
        return [
            *(Constraints(at=(place,)) for place in self.at),
            *(Constraints(not_at=(place,)) for place in self.not_at),
            *(Constraints(least=letter * copies) for letter, copies in Counter(self.least).items()),
            *(Constraints(most=(limit,)) for limit in self.most),
        ]

    def allowed(self, words: WordList, among: Indices) -> Indices:
        """Return those of the words `among` that meet the constraints."""
        for slot, letter in self.at:
            among = among[words.slots(letter)[among] & (1 << slot) != 0]
        for slot, letter in self.not_at:
            among = among[words.slots(letter)[among] & (1 << slot) == 0]
        for letter, least in Counter(self.least).items():
            among = among[np.bitwise_count(words.slots(letter)[among]) >= least]
        for letter, most in self.most:
            among = among[np.bitwise_count(words.slots(letter)[among]) <= most]
        return among

    def violation(self, guess: str) -> str | None:
        """Return the game's message for a guess that does not meet the constraints."""
        return next(self._violations(guess), None)

    def _violations(self, guess: str) -> Iterator[str]:
        for slot, letter in self.at:
            if guess[slot] != letter:
                yield f"{ordinal(slot + 1)} letter must be {capital(letter)}"
        for letter, least in Counter(self.least).items():
            if guess.count(letter) < least:
                yield f"Guess must contain {capital(letter)}{_times(least)}"
        for letter, most in self.most:
            if guess.count(letter) > most:
                yield f"Guess cannot contain {capital(letter)}{_times(most + 1)}"
        for slot, letter in self.not_at:
            if guess[slot] == letter:
                yield f"{ordinal(slot + 1)} letter cannot be {capital(letter)}"

    # Programs written for the first release read `Game.demands` and `Game.clues` through the members below.

    @property
    def greens(self) -> Places:
        """The same as `at`."""
        return self.at

    @property
    def yellows(self) -> Places:
        """The same as `not_at`."""
        return self.not_at

    @property
    def letters(self) -> str:
        """The same as `least`."""
        return self.least

    @property
    def gray(self) -> str:
        """The letters that have no further copies."""
        return "".join(letter for letter, _ in self.most)

    @property
    def present(self) -> str:
        """The yellow letters: those with a slot ruled out, or with no slot yet."""
        unplaced = set(self.least) - {letter for _, letter in self.at}
        return "".join(sorted(unplaced | {letter for _, letter in self.not_at}))

    @property
    def demands(self) -> "Constraints":
        """The same as `required`."""
        return self.required

    def fits(self, words: WordList) -> Flags:
        """Flag the words of a list that meet the constraints."""
        every = np.arange(len(words))
        return np.isin(every, self.allowed(words, every))


def row_constraints(row: Row) -> Constraints:
    """Return all that a row of Wordle's colours, on one board, says of the answer."""
    tiles = list(zip(row.guess, row.pattern, strict=True))
    least = "".join(letter for letter, colour in tiles if colour != GREY)
    return Constraints(
        tuple((slot, letter) for slot, (letter, colour) in enumerate(tiles) if colour == GREEN),
        tuple((slot, letter) for slot, (letter, colour) in enumerate(tiles) if colour != GREEN),
        least,
        tuple({letter: least.count(letter) for letter, colour in tiles if colour == GREY}.items()),
        f"the row {capital(row.guess)}",
    )


def ordinal(number: int) -> str:
    """Write a slot's number as 1st, 2nd and so on."""
    return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}"


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")
