"""What a review finds. docs/review.md describes each field."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Literal, TypeAlias

from tilewise.coach.review.left import likely_left, words_left
from tilewise.coach.typical.difficulty import Yardstick
from tilewise.game.game import Game, Outcome
from tilewise.game.played import before_row
from tilewise.game.rows import Row
from tilewise.serializer import in_json, in_json_as

TOP_SCORE, NEAR_BEST, GOOD = 99, 95, 80
LUCKY, UNLUCKY = 70, 30
_NAMED = 12

LessonKind: TypeAlias = Literal[
    "last_guess",
    "sure_win",
    "look_alikes",
    "grey_reused",
    "yellow_unmoved",
    "yellow_ignored",
    "green_dropped",
    "unlikely_answer",
    "weak_opener",
    "weak_split",
    "ruled_out",
    "test_word",
    "good_pick",
    "hard_mode_trap",
]


@dataclass(frozen=True)
class Lesson:
    """What a row can teach, in a player's words."""

    kind: LessonKind
    text: str


@dataclass(frozen=True)
class Judgement:
    """A move beside the best. Expected guesses include this one, and `risk` is the added chance of losing.

    `estimate` says that the figures are not proven. Absurdle has no expected guesses. There is no `skill` where
    only obscure words fit, nor for a guess off the list where it would have to be an `estimate`. `by_history` says that
    the move is a good one only to a player who remembers the past answers.
    """

    best: str = ""
    skill: int | None = None
    expected: float | None = None
    best_expected: float | None = None
    risk: float = 0.0
    estimate: bool = False
    by_history: bool = False

    @property
    @in_json
    def cost(self) -> float | None:
        """The expected guesses that the move gave away."""
        if self.expected is None or self.best_expected is None:
            return None
        return self.expected - self.best_expected

    def is_at_least(self, skill: int) -> bool:
        """Say whether the move has a skill, and one this high."""
        return self.skill is not None and self.skill >= skill


@dataclass(frozen=True, kw_only=True)
class CountedRow:
    """A row, with the count of all the words that it left, and of the likely ones. A win leaves none."""

    guess: str
    pattern: str
    after: int
    likely_after: int

    @property
    def row(self) -> Row:
        """The guess with its colours."""
        return Row(self.guess, self.pattern)


@dataclass(frozen=True, kw_only=True)
class Move(Judgement, CountedRow):
    """One of the player's rows. `words` names the first of the likely words that it left, by board.

    In an early result, a row that is not judged yet has no sentence.
    """

    before: int
    likely_before: int
    words: tuple[tuple[str, ...], ...]
    luck: int | None
    sentence: str = ""
    lesson: Lesson | None = None

    @property
    def judgement(self) -> Judgement:
        """The part that compares the move with the best."""
        return Judgement(**{each.name: getattr(self, each.name) for each in fields(Judgement)})


@dataclass(frozen=True)
class CountedGame:
    """A game with the words left after each of its rows."""

    outcome: Outcome
    rows: tuple[CountedRow, ...]


@dataclass(frozen=True)
class Review:
    """`answers` has one item a board, None if it is unknown. The `solver` plays only if all are known."""

    game: Game = field(repr=False)
    headline: str
    answers: tuple[str | None, ...]
    note: str | None = None
    typical: Yardstick | None = None
    moves: tuple[Move, ...] = field(default=(), repr=False)
    solver: Game | None = field(default=None, repr=False)

    @property
    @in_json
    def outcome(self) -> Outcome:
        """How the game stands."""
        return self.game.outcome

    @property
    @in_json
    def guesses(self) -> int:
        """The number of rows."""
        return len(self.game.rows)

    @property
    @in_json
    def start(self) -> int:
        """The words before the first row."""
        return words_left(before_row(self.game, 0))

    @property
    @in_json
    def candidates(self) -> list[list[str]]:
        """The likeliest words that fit each board."""
        return [self.game.words.spell(board.likeliest[:_NAMED]) for board in self.game.each_board]

    @property
    @in_json
    def skill(self) -> int | None:
        """The mean skill of the rows."""
        return _mean(move.skill for move in self.moves)

    @property
    @in_json
    def luck(self) -> int | None:
        """The mean luck of the rows."""
        return _mean(move.luck for move in self.moves)

    @property
    @in_json
    def rows(self) -> tuple[Move, ...]:
        """The moves, under their name in JSON."""
        return self.moves

    @property
    @in_json_as("solver")
    def solver_counts(self) -> CountedGame | None:
        """The solver's game, with the words left after each row."""
        if self.solver is None:
            return None
        return CountedGame(self.solver.outcome, tuple(map(counted_row, positions(self.solver)[1:])))


def positions(game: Game) -> list[Game]:
    """Return the start, and the position after each row."""
    return [before_row(game, number) for number in range(len(game.rows) + 1)]


def counted_row(game: Game) -> CountedRow:
    """Return a game's last row, with the words that it left."""
    row = game.rows[-1]
    return CountedRow(
        guess=row.guess, pattern=row.pattern, after=words_left(game), likely_after=likely_left(game)
    )


def _mean(scores: Iterable[int | None]) -> int | None:
    given = [score for score in scores if score is not None]
    return round(sum(given) / len(given)) if given else None
