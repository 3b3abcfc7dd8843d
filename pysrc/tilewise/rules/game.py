"""The game: a word list, its rules and the rows played so far."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal

import numpy as np

from tilewise.arrays import Floats, Indices
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import encode
from tilewise.feedback.wordle import pattern_of
from tilewise.lists.spelling import parse_word
from tilewise.lists.words import WordList
from tilewise.rules.friends import can_give
from tilewise.rules.hard import Demands, demands_of
from tilewise.rules.rows import BOARD_SEPARATOR, MAX_ROWS, Row, make_row

if TYPE_CHECKING:
    from tilewise.rules.clues import Clues

MAX_BOARDS = 8
SPARE_GUESSES = 5


@dataclass(frozen=True)
class Game:
    """A position. It never changes: `add` returns a new game.

    `struck` words are not suggested, though they can still be the answer. `friends` holds patterns from other
    players' grids for the same answer.
    """

    words: WordList
    rows: tuple[Row, ...] = ()
    hard: bool = False
    boards: int = 1
    absurdle: bool = False
    clues: "Clues | None" = None
    struck: frozenset[str] = frozenset()
    friends: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.boards <= MAX_BOARDS:
            raise TilewiseError("bad_option", f"A game has 1 to {MAX_BOARDS} boards, not {self.boards}.")
        if len(self.rows) > MAX_ROWS:
            raise TilewiseError("too_large", f"A game has at most {MAX_ROWS} rows, not {len(self.rows)}.")
        if self.boards > 1 and (self.hard or self.absurdle or self.clues or self.friends):
            message = "Hard mode, Absurdle, clues and friends' grids need a game with one board."
            raise TilewiseError("bad_option", message)
        for row in self.rows:
            parse_word(row.guess, self.words.length)
            if len(row.patterns) != self.boards:
                message = f"{row} needs one pattern a board, joined by {BOARD_SEPARATOR}: this game has {self.boards}."
                raise TilewiseError("bad_row", message)

    def add(self, guess: str, pattern: str) -> "Game":
        """Return the game with one more row."""
        return replace(self, rows=(*self.rows, make_row(guess, pattern)))

    def play(self, guess: str, *answers: str) -> "Game":
        """Return the game after a guess, coloured against one answer a board."""
        if len(answers) != self.boards:
            raise TilewiseError("bad_option", f"Give one answer a board: this game has {self.boards}.")
        word, *hidden = (parse_word(text, self.words.length) for text in (guess, *answers))
        boards = zip(self.each_board, hidden, strict=True)
        patterns = (
            "" if self.boards > 1 and board.won else pattern_of(word, answer) for board, answer in boards
        )
        return self.add(word, BOARD_SEPARATOR.join(patterns))

    def undo(self) -> "Game":
        """Return the game without its last row, on every board."""
        return replace(self, rows=self.rows[:-1])

    @cached_property
    def _split_boards(self) -> tuple["Game", ...]:
        return tuple(
            replace(self, rows=_board_rows(self.rows, board), boards=1) for board in range(self.boards)
        )

    @property
    def each_board(self) -> tuple["Game", ...]:
        """Each board as a game of its own, with its rows up to the one that solved it."""
        return (self,) if self.boards == 1 else self._split_boards

    @property
    def open_boards(self) -> tuple["Game", ...]:
        """The boards that are not solved yet."""
        return tuple(board for board in self.each_board if not board.won)

    @property
    def guess_limit(self) -> int | None:
        """The guesses that the game allows: none is set in Absurdle."""
        return None if self.absurdle else self.boards + SPARE_GUESSES

    @property
    def guesses_left(self) -> int | None:
        """The guesses still allowed, never below 0."""
        return None if self.guess_limit is None else max(self.guess_limit - len(self.rows), 0)

    @property
    def won(self) -> bool:
        """Whether every board has an all-green row, even one past the limit."""
        return all(any(row.solved for row in board.rows) for board in self.each_board)

    @property
    def outcome(self) -> Literal["playing", "won", "lost"]:
        """How the real game stands: a word found past the limit is still a loss."""
        if self.guess_limit is not None and len(self.rows) > self.guess_limit:
            return replace(self, rows=self.rows[: self.guess_limit]).outcome
        if self.won:
            return "won"
        return "lost" if self.guesses_left == 0 else "playing"

    @cached_property
    def fitting(self) -> Indices:
        """The candidates as positions in the list, in its order. With several boards, those of any open one."""
        if self.boards > 1:
            return np.flatnonzero(self.chance_of)
        fitting = _fitting(self.words, self.rows)
        if self.clues:
            fitting = fitting[self.clues.fits(self.words)[fitting]]
        for pattern in self.friends:
            fitting = can_give(self.words, fitting, pattern)
        return fitting

    @cached_property
    def chance_of(self) -> Floats:
        """For every word of the list, the chance that it is the answer (of at least one open board)."""
        chances = np.zeros(len(self.words))
        if self.boards == 1:
            prior = self.words.prior[self.fitting]
            chances[self.fitting] = prior / prior.sum()
        else:
            for board in self.open_boards:
                chances += (1 - chances) * board.chance_of
        return chances

    @cached_property
    def likeliest(self) -> Indices:
        """The candidates as positions in the list, likeliest first."""
        return self.fitting[np.argsort(-self.chance_of[self.fitting], kind="stable")]

    @property
    def candidates(self) -> list[str]:
        """The answers that still fit, likeliest first."""
        return self.words.spell(self.likeliest)

    def chance(self, word: str) -> float:
        """Return the chance that a word is the answer."""
        number = self.words.index.get(parse_word(word, self.words.length))
        return 0.0 if number is None else float(self.chance_of[number])

    @cached_property
    def demands(self) -> Demands:
        """What hard mode asks of the next guess: nothing in normal mode."""
        if not self.hard:
            return Demands()
        return demands_of(self.rows) | (self.clues.demands if self.clues else Demands())

    @cached_property
    def legal(self) -> Indices:
        """The words that the game accepts next, as positions in the list."""
        return self.demands.allowed(self.words, np.arange(len(self.words)))

    def violation(self, guess: str) -> str | None:
        """Return the game's message if a guess breaks hard mode."""
        return self.demands.violation(parse_word(guess, self.words.length))

    def row_violation(self, number: int) -> str | None:
        """Return the game's message if a row, counted from 0, broke hard mode when it was played."""
        return demands_of(self.rows[:number]).violation(self.rows[number].guess) if self.hard else None


def _board_rows(rows: tuple[Row, ...], board: int) -> tuple[Row, ...]:
    kept: list[Row] = []
    for row in rows:
        if row.patterns[board] and not (kept and kept[-1].solved):
            kept.append(Row(row.guess, row.patterns[board]))
    return tuple(kept)


@lru_cache(64)
def _fitting(words: WordList, rows: tuple[Row, ...]) -> Indices:
    if not rows:
        return words.answers
    before, last = _fitting(words, rows[:-1]), rows[-1]
    fitting: Indices = before[words.patterns.of_guess(last.guess, before) == encode(last.pattern)]
    return fitting
