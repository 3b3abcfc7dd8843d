"""A slip is a mistake that would explain the rows, and `RATES` says how often people make each kind.

The rates are assumed, not measured. Only their ratios matter.
"""

from dataclasses import dataclass, replace
from typing import Literal

from tilewise.game.game import Game
from tilewise.game.rows import BOARD_SEPARATOR, Row
from tilewise.messages import say

Kind = Literal["colour", "copy", "letter", "boards", "row", "list", "level", "friends", "clues"]

RATES = {
    "one tap off": 3e-3,
    "grey for green": 2e-3,
    "wrong copy": 1e-2,
    "wrong board": 2e-3,
    "next key": 3e-4,
    "swapped letters": 3e-4,
    "other key": 3e-5,
    "whole row": 1e-3,
    "row left grey": 1e-3,
    "narrow list": 5e-2,
    "wrong level": 5e-2,
    "friends": 2e-2,
    "clues": 1e-3,
    "played on after a win": 1e-4,
}


@dataclass(frozen=True)
class Tile:
    """A tile's place, counted from 0."""

    board: int
    row: int
    col: int


@dataclass(frozen=True)
class Slip:
    """`game` is the game without the slip, `size` counts its separate mistakes, and `tiles` are suspect."""

    kind: Kind
    game: Game
    rate: float
    message: str
    tiles: tuple[Tile, ...] = ()
    size: int = 1


def with_row(game: Game, number: int, row: Row) -> Game:
    """Return the game with one row replaced."""
    return replace(game, rows=(*game.rows[:number], row, *game.rows[number + 1 :]))


def with_pattern(row: Row, board: int, pattern: str) -> Row:
    """Return the row with one board's pattern replaced."""
    return Row(row.guess, BOARD_SEPARATOR.join((*row.patterns[:board], pattern, *row.patterns[board + 1 :])))


def row_numbers(game: Game, board: int) -> list[int]:
    """Return the place in the game of each row that a board has."""
    coloured = [number for number, row in enumerate(game.rows) if row.patterns[board]]
    return coloured[: len(game.each_board[board].rows)]


def row_name(game: Game, number: int, board: int | None = None) -> str:
    """Name a row by its guess, and by its place where that is not enough."""
    guess = game.rows[number].guess
    name = game.words.show(guess)
    if sum(row.guess == guess for row in game.rows) > 1:
        name = say("{guess} (row {row})", guess=name, row=number + 1)
    if board is not None and game.boards > 1:
        name = say("{row} on board {board}", row=name, board=board + 1)
    return name
