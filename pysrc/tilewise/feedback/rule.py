"""What every feedback rule provides. A new one needs only a function from a guess and an answer to a pattern."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np

from tilewise.arrays import Codes, Indices
from tilewise.errors import TilewiseError, quoted
from tilewise.feedback.patterns import GREEN, GREY, YELLOW, encode, is_all_green
from tilewise.messages import say

CACHE_BYTES = 24_000_000
"""The memory that each cache of a pattern table may take."""


class PatternTable(Protocol):
    """The codes of the patterns between the words of one list. They are below `bins`, and `solved` is a win's."""

    bins: int
    solved: int

    def of_guess(self, guess: str, answers: Indices) -> Codes:
        """Return the codes of one guess, which need not be on the list, against `answers`."""

    def matrix(self, answers: Indices, guesses: "Indices | slice" = ...) -> Codes:
        """Return the codes [answers, guesses]."""


def _as_shown(pattern: str) -> tuple[str, ...]:
    return (pattern,)


@dataclass(frozen=True, repr=False)
class Feedback:
    """How a game answers a guess.

    `pattern_of(guess, answer)` gives the true pattern: one digit from 0 to 2 a slot, and all 2 for the answer alone.
    `readings(shown)` gives the true patterns that a row may stand for, all equally likely: several where the game
    can lie, which makes the rule not `certain`. They must also be the lies that may be told of that pattern.
    `table(letters, alphabet)` is a quicker way to the same patterns. `squares` stand for the three digits in share
    text, where Wordle's would mislead. If a game leaves some words out, `admits(word)` says which it keeps.

    A rule is `additive` if its true patterns are Wordle's sums of letter parts. Only then may the solver take the
    shortcuts that read `WordList.letter_sums`, and only then does a certain row name letters. In an
    `alphabetical` rule, 0 and 1 say that the answer's letter comes earlier or later. Hard mode needs one of the two.
    A `counted` rule tells only how many tiles have each colour.
    """

    name: str
    pattern_of: Callable[[str, str], str]
    readings: Callable[[str], Sequence[str]] = _as_shown
    table: Callable[[Codes, str], PatternTable] | None = None
    additive: bool = False
    certain: bool = True
    squares: str = ""
    alphabetical: bool = False
    counted: bool = False
    admits: Callable[[str], bool] | None = None

    def __repr__(self) -> str:
        return f"<Feedback: {self.name}>"

    @property
    def names_letters(self) -> bool:
        """Whether a row says which letters the answer has, and where."""
        return self.additive and self.certain

    @property
    def has_hard_mode(self) -> bool:
        """Whether a row says something that later guesses can be held to."""
        return self.names_letters or self.alphabetical

    def lies_about(self, true: str) -> Sequence[str]:
        """Return what the game may show for a true pattern. A win is never lied about."""
        return (true,) if self.certain or is_all_green(true) else self.readings(true)

    def truths_behind(self, shown: str) -> list[str]:
        """Return the true patterns that a row which did not win may stand for."""
        return [true for true in self.readings(shown) if not is_all_green(true)]

    def shown(self, guess: str, answer: str, turn: int) -> str:
        """Return what the game shows on a turn. A lie is drawn alike whenever the game is replayed."""
        true = self.pattern_of(guess, answer)
        if self.certain:
            return true
        lies = self.lies_about(true)
        return lies[int(random.Random(f"{guess} {answer} {turn}").random() * len(lies))]


class PairByPair:
    """A pattern table that calls a function for each pair of words, and remembers what fits in its cache."""

    def __init__(self, words: Sequence[str], pattern_of: Callable[[str, str], str]) -> None:
        self._words, self._pattern_of = words, pattern_of
        self.bins: int = 3 ** len(words[0])
        self.solved = self.bins - 1
        self._type = np.min_scalar_type(self.solved)
        self._of_answer = lru_cache(CACHE_BYTES // (2 * len(words)))(self._every_guess)

    def of_guess(self, guess: str, answers: Indices) -> Codes:
        """Return the codes of one guess, which need not be on the list, against `answers`."""
        return np.array([self._code(guess, self._words[answer]) for answer in answers.tolist()], self._type)

    def matrix(self, answers: Indices, guesses: "Indices | slice" = slice(None)) -> Codes:
        """Return the codes [answers, guesses]."""
        return np.array([self._of_answer(answer)[guesses] for answer in answers.tolist()], self._type)

    def _every_guess(self, answer: int) -> Codes:
        return np.array([self._code(guess, self._words[answer]) for guess in self._words], self._type)

    def _code(self, guess: str, answer: str) -> int:
        pattern = self._pattern_of(guess, answer)
        is_pattern = isinstance(pattern, str) and len(pattern) == len(guess)
        if (
            not is_pattern
            or pattern.strip(GREY + YELLOW + GREEN)
            or is_all_green(pattern) != (guess == answer)
        ):
            message = say(
                "The feedback for {guess} against {answer} is {pattern}: "
                "give 0, 1 or 2 a letter, and all 2 only for the answer.",
                guess=quoted(guess),
                answer=quoted(answer),
                pattern=quoted(str(pattern)),
            )
            raise TilewiseError("bad_feedback", message)
        return encode(pattern)
