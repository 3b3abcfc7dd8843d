"""The game: a word list, its rules and the rows played so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeAlias

import numpy as np

from tilewise.arrays import Floats, Indices, read_only
from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import encode, is_all_green
from tilewise.game.availability import require
from tilewise.game.clues import write_clues
from tilewise.game.constraints import Constraints
from tilewise.game.friends import can_give
from tilewise.game.presets import GAMES, Preset
from tilewise.game.rows import BOARD_SEPARATOR, Row, make_row
from tilewise.game.rules import PRESETS, Rules
from tilewise.game.settings import MAX_BOARDS, MAX_ROWS, GameSettings, Settings
from tilewise.messages import say
from tilewise.words.history import history_on
from tilewise.words.word_list import OWN_PREFIX, WordList

Outcome: TypeAlias = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Game:
    """A position. It never changes: `add` returns a new game.

    `struck` words are not suggested, though they can still be the answer. `friends` holds patterns from other
    players' grids for the same answer. `made_from` has the settings that it started with.
    """

    words: WordList
    rows: tuple[Row, ...] = ()
    rules: Rules = PRESETS["wordle"]
    clues: Constraints | None = None
    struck: frozenset[str] = frozenset()
    friends: tuple[str, ...] = ()
    made_from: GameSettings = field(default=GameSettings(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.words, WordList) or not all(isinstance(row, Row) for row in self.rows):
            raise TilewiseError(
                "bad_option", say("Game takes a WordList and Rows: new_game() takes other forms.")
            )
        vars(self).update(words=self.words.under(self.rules.feedback), rows=tuple(self.rows))
        if not self.rules.feedback.certain:
            earlier = (replace(row, false_win=self._can_be_lie(row)) for row in self.rows[:-1])
            vars(self).update(rows=(*earlier, *self.rows[-1:]))
        if len(self.rows) > MAX_ROWS:
            message = say(
                "A game has at most {limit} rows, not {count}.", limit=MAX_ROWS, count=len(self.rows)
            )
            raise TilewiseError("too_large", message)
        if self.boards > 1 and (self.clues or self.friends):
            raise TilewiseError("bad_option", say("Clues and friends' grids need a game with one board."))
        if self.clues or self.friends:
            require(self.words, "clues" if self.clues else "grids")
        for row in self.rows:
            self.words.spelling.check(row.guess, self.words.length)
            if len(row.patterns) != self.boards:
                message = say(
                    "{row} needs one pattern a board, joined by /: this game has {boards}.",
                    row=str(row),
                    boards=self.boards,
                )
                raise TilewiseError("bad_row", message)

    def _can_be_lie(self, row: Row) -> bool:
        return is_all_green(row.pattern) and bool(self.rules.feedback.truths_behind(row.pattern))

    @property
    def settings(self) -> Settings:
        """The settings that make this position, as a link holds them. A feedback rule of one's own has none."""
        rules, preset = self.rules.settings, self.preset
        if preset and not preset.is_plain_wordle:
            usual_limit = self.rules.guesses == preset.guesses
            rules |= {"game": preset.name, "guesses": None if usual_limit else self.rules.guesses}
        position: dict[str, Any] = {"rows": self.rows, "struck": sorted(self.struck), "friends": self.friends}
        position |= write_clues(self.clues or Constraints()) | {"still_playing": self.still_playing}
        return Settings(**self._list_settings(), **rules, **position)

    def _list_settings(self) -> dict[str, Any]:
        words, given = self.words, self.made_from
        is_of_another_day = words.history and words.history.day != history_on().day
        day = str(words.history.day) if words.history and is_of_another_day else given.date
        settings = {"language": given.language, "accents": given.accents, "length": words.length, "date": day}
        if words.source:
            return settings | vars(words.source) | {"top_n": words.top_n}
        if words.name.startswith(OWN_PREFIX):
            return settings | {"list": words.name, "top_n": words.top_n}
        return settings | {"list": OWN_PREFIX + words.digest}

    @property
    def preset(self) -> Preset | None:
        """The named game that this is, if any: one with a list of its own, or else by its rules."""
        own = (each for each in GAMES.values() if each.fixed.get("list") == self.words.name)
        return next(own, self.rules.preset) if self.rules.preset is GAMES["wordle"] else self.rules.preset

    @property
    def hard(self) -> bool:
        """Whether the game is in hard or ultra hard mode."""
        return self.rules.restricts_guesses

    @property
    def boards(self) -> int:
        """The number of words to find."""
        return self.rules.boards

    @property
    def absurdle(self) -> bool:
        """Whether the answer dodges the guesses."""
        return self.rules.adversarial

    def under(self, **settings: object) -> "Game":
        """Return the same position with some of its rules changed, as in `under(absurdle=True)`."""
        return replace(self, rules=self.rules.changed(**settings))

    def add(self, guess: str, pattern: str | Iterable[object]) -> "Game":
        """Return the game with one more row. The pattern is text, or a list such as `[0, 1, 1, 0, 2]`."""
        return replace(self, rows=(*self.rows, make_row(self.words.parse(guess), pattern)))

    def play(self, guess: str, *answers: str) -> "Game":
        """Return the game after a guess, coloured against one answer a board."""
        if len(answers) != self.boards:
            raise TilewiseError(
                "bad_option", say("Give one answer a board: this game has {boards}.", boards=self.boards)
            )
        word, *hidden = (self.words.parse(text) for text in (guess, *answers))
        return replace(self, rows=(*self.rows, self.next_row(word, hidden)))

    def next_row(self, guess: str, answers: Sequence[str]) -> Row:
        """Return the row that the real game would show next, lie and all. The words must be spelt as on the list."""
        shown, wins, turn = self.rules.feedback.shown, self.words.wins, len(self.rows)
        pattern = BOARD_SEPARATOR.join(
            ""
            if self.boards > 1 and board.won
            else shown(guess, guess if wins(guess, answer) else answer, turn)
            for board, answer in zip(self.each_board, answers, strict=True)
        )
        return Row(guess, pattern, false_win=is_all_green(pattern) and not wins(guess, answers[0]))

    def played_on(self) -> "Game":
        """Return the game that goes on after its last row, although that is all green. In Fibble it can be a lie."""
        if self.rules.feedback.certain:
            message = say(
                "Only a game that lies, such as Fibble, can go on after a row that is all {term.green}."
            )
            raise TilewiseError("not_in_this_game", message)
        if not (self.rows and self._can_be_lie(self.rows[-1])):
            return self
        return replace(self, rows=(*self.rows[:-1], replace(self.rows[-1], false_win=True)))

    @property
    def still_playing(self) -> bool:
        """Whether the last row is all green, and the game went on."""
        return bool(self.rows) and self.rows[-1].false_win

    @property
    def win_may_be_a_lie(self) -> bool:
        """Whether the last row counts as the win, though some word would fit if it were a lie."""
        return self.won and self._can_be_lie(self.rows[-1]) and len(self.played_on().fitting) > 0

    def undo(self) -> "Game":
        """Return the game without its last row, on every board."""
        return replace(self, rows=self.rows[:-1])

    @cached_property
    def _split_boards(self) -> tuple["Game", ...]:
        rules = replace(self.rules, boards=1)
        guesses, patterns = tuple(row.guess for row in self.rows), [row.patterns for row in self.rows]
        columns = zip(*patterns, strict=True) if self.rows else [()] * self.boards
        return tuple(_board(self.words, rules, self.struck, guesses, column) for column in columns)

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
        return self.rules.guess_limit

    @property
    def guesses_left(self) -> int | None:
        """The guesses still allowed, never below 0."""
        return None if self.guess_limit is None else max(self.guess_limit - len(self.rows), 0)

    @property
    def won(self) -> bool:
        """Whether every board has a winning row, even one past the limit."""
        return all(any(row.solved for row in board.rows) for board in self.each_board)

    @property
    def outcome(self) -> Outcome:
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
            return read_only(np.flatnonzero(self.chance_of))
        fitting = _fitting(self.words, self.rows)
        if self.clues:
            fitting = self.clues.allowed(self.words, fitting)
        for pattern in self.friends:
            fitting = can_give(self.words, fitting, pattern)
        return read_only(fitting)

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
        return read_only(chances)

    @cached_property
    def win_chance_of(self) -> Floats:
        """For every word of the list, the chance that it wins. In Nerdle, the answer in another order does too."""
        if not self.words.has_other_orders:
            return self.chance_of
        first_order = self.words.first_order
        return read_only(np.bincount(first_order, self.chance_of)[first_order].clip(max=1))

    @cached_property
    def likeliest(self) -> Indices:
        """The candidates as positions in the list, likeliest first."""
        return read_only(self.fitting[np.argsort(-self.chance_of[self.fitting], kind="stable")])

    @property
    def candidates(self) -> list[str]:
        """The answers that still fit, likeliest first."""
        return self.words.spell(self.likeliest)

    def chance(self, word: str) -> float:
        """Return the chance that a word is the answer."""
        number = self.words.index.get(self.words.parse(word))
        return 0.0 if number is None else float(self.chance_of[number])

    def win_chance(self, word: str) -> float:
        """Return the chance that a word wins."""
        number = self.words.index.get(self.words.parse(word))
        return 0.0 if number is None else float(self.win_chance_of[number])

    @cached_property
    def constraints(self) -> Constraints:
        """What the rules ask of the next guess: nothing in normal mode."""
        return self.rules.constraints(*self.rows) | self.rules.binding(self.clues or Constraints())

    @cached_property
    def legal(self) -> Indices:
        """The words that the game accepts next, as positions in the list."""
        return read_only(self.constraints.allowed(self.words, self.words.admitted))

    def violation(self, guess: str) -> str | None:
        """Return the game's message if a guess breaks hard mode."""
        return self.constraints.violation(self.words.parse(guess), self.words.spelling)

    def row_violation(self, number: int) -> str | None:
        """Return the game's message if a row, counted from 0, broke hard mode when it was played."""
        return self.rules.constraints(*self.rows[:number]).violation(
            self.rows[number].guess, self.words.spelling
        )


@lru_cache(2 * MAX_BOARDS)
def _board(
    words: WordList, rules: Rules, struck: frozenset[str], guesses: tuple[str, ...], patterns: tuple[str, ...]
) -> Game:
    """Make one of several boards. Games that differ on one board, as a repair's do, share the others."""
    kept: list[Row] = []
    for guess, pattern in zip(guesses, patterns, strict=True):
        if pattern and not (kept and kept[-1].solved):
            kept.append(Row(guess, pattern))
    return Game(words, tuple(kept), struck=struck, rules=rules)


@lru_cache(64)
def _fitting(words: WordList, rows: tuple[Row, ...]) -> Indices:
    if not rows:
        return words.answers
    before, last = _fitting(words, rows[:-1]), rows[-1]
    return fitting_after(words, before, last)


def fitting_after(words: WordList, candidates: Indices, row: Row) -> Indices:
    """Return those of the `candidates` that could have given one board's row."""
    is_true = np.zeros(words.patterns.bins, np.bool_)
    is_true[[encode(pattern) for pattern in true_patterns(words, row)]] = True
    fits = is_true.take(words.codes_of(row.guess, candidates))
    if words.has_other_orders and not fits.any():
        # A player of Nerdle can turn the other orders off, and then they get their plain colours.
        fits = is_true.take(words.patterns.of_guess(row.guess, candidates))
    fitting: Indices = candidates[fits]
    return fitting


def true_patterns(words: WordList, row: Row) -> list[str]:
    """Return the true patterns that one board's row may stand for."""
    return [row.pattern] if row.solved else words.feedback.truths_behind(row.pattern)
