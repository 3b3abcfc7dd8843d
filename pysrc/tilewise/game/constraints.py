"""What is known of a word's letters: from a row or from clues, of the answer or of the next guess."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeAlias

import numpy as np

from tilewise.arrays import Indices
from tilewise.feedback.patterns import GREEN, GREY
from tilewise.feedback.peaks import EARLIER, LATER
from tilewise.game.rows import Row
from tilewise.messages import say, say_count
from tilewise.words.spelling import Spelling
from tilewise.words.word_list import WordList

Places: TypeAlias = tuple[tuple[int, str], ...]
"""Letters in slots, as (slot from 0, letter)."""


@dataclass(frozen=True)
class Constraints:
    """Letters that are `at` and `not_at` slots, each copy that a word has at `least`, and the `most` of a letter.

    In Wordle Peaks, a slot's letter comes `after` and `before` others in the alphabet. `guess` is that of the row that
    they come from, if they come from one.
    """

    at: Places = ()
    not_at: Places = ()
    least: str = ""
    most: tuple[tuple[str, int], ...] = ()
    guess: str = field(default="", compare=False)
    after: Places = ()
    before: Places = ()

    def __bool__(self) -> bool:
        return bool(self.at or self.not_at or self.least or self.most or self.after or self.before)

    def __or__(self, other: "Constraints") -> "Constraints":
        return Constraints(
            tuple(sorted({*self.at, *other.at})),
            tuple(sorted({*self.not_at, *other.not_at})),
            "".join((Counter(self.least) | Counter(other.least)).elements()),
            tuple(sorted({*self.most, *other.most})),
            # Of two bounds on a slot, the dictionary keeps the later, which is the tighter.
            after=tuple(dict(sorted({*self.after, *other.after})).items()),
            before=tuple(dict(sorted({*self.before, *other.before}, reverse=True)).items())[::-1],
        )

    @property
    def required(self) -> "Constraints":
        """What hard mode asks: all but the letters that a word must avoid."""
        return Constraints(at=self.at, least=self.least, after=self.after, before=self.before)

    def parts(self) -> list["Constraints"]:
        """Return the single constraints that make these up."""
        return [
            *(Constraints(at=(place,)) for place in self.at),
            *(Constraints(not_at=(place,)) for place in self.not_at),
            *(Constraints(least=letter * copies) for letter, copies in Counter(self.least).items()),
            *(Constraints(most=(limit,)) for limit in self.most),
            *(Constraints(after=(place,)) for place in self.after),
            *(Constraints(before=(place,)) for place in self.before),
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
        for slot, letter in self.after:
            among = among[words.letters[among, slot] >= bisect_right(words.alphabet, letter)]
        for slot, letter in self.before:
            among = among[words.letters[among, slot] < bisect_left(words.alphabet, letter)]
        return among

    def violation(self, guess: str, spelling: Spelling) -> str | None:
        """Return the game's message for a guess that does not meet the constraints."""
        found = chain(self._violations(guess, spelling.show), self._out_of_bounds(guess, spelling.show))
        return next(found, None)

    def _violations(self, guess: str, show: Callable[[str], str]) -> Iterator[str]:
        for slot, letter in self.at:
            if guess[slot] != letter:
                yield say("{nth} letter must be {letter}", nth=ordinal(slot + 1), letter=show(letter))
        for letter, least in Counter(self.least).items():
            if guess.count(letter) < least:
                yield _must_contain(show(letter), least)
        for letter, most in self.most:
            if guess.count(letter) > most:
                yield _cannot_contain(show(letter), most + 1)
        for slot, letter in self.not_at:
            if guess[slot] == letter:
                yield say("{nth} letter cannot be {letter}", nth=ordinal(slot + 1), letter=show(letter))

    def _out_of_bounds(self, guess: str, show: Callable[[str], str]) -> Iterator[str]:
        for slot, letter in self.after:
            if guess[slot] <= letter:
                yield say("{nth} letter must come after {letter}", nth=ordinal(slot + 1), letter=show(letter))
        for slot, letter in self.before:
            if guess[slot] >= letter:
                yield say(
                    "{nth} letter must come before {letter}", nth=ordinal(slot + 1), letter=show(letter)
                )


def row_constraints(row: Row) -> Constraints:
    """Return all that a row of Wordle's colours, on one board, says of the answer."""
    tiles = list(zip(row.guess, row.pattern, strict=True))
    least = "".join(letter for letter, colour in tiles if colour != GREY)
    return Constraints(
        tuple((slot, letter) for slot, (letter, colour) in enumerate(tiles) if colour == GREEN),
        tuple((slot, letter) for slot, (letter, colour) in enumerate(tiles) if colour != GREEN),
        least,
        tuple({letter: least.count(letter) for letter, colour in tiles if colour == GREY}.items()),
        row.guess,
    )


def row_bounds(row: Row) -> Constraints:
    """Return all that a row of Wordle Peaks says of the answer."""

    def places(digit: str) -> Places:
        return tuple((slot, row.guess[slot]) for slot, shown in enumerate(row.pattern) if shown == digit)

    return Constraints(at=places(GREEN), after=places(LATER), before=places(EARLIER), guess=row.guess)


def ordinal(number: int) -> str:
    """Write a slot's number as 1st, 2nd and so on."""
    return {1: say("1st"), 2: say("2nd"), 3: say("3rd")}.get(number) or say("{number}th", number=number)


def _must_contain(letter: str, copies: int) -> str:
    if copies == 2:
        return say("Guess must contain {letter} twice", letter=letter)
    return say_count(
        "Guess must contain {letter}", "Guess must contain {letter} {count} times", copies, letter=letter
    )


def _cannot_contain(letter: str, copies: int) -> str:
    if copies == 2:
        return say("Guess cannot contain {letter} twice", letter=letter)
    return say_count(
        "Guess cannot contain {letter}", "Guess cannot contain {letter} {count} times", copies, letter=letter
    )
