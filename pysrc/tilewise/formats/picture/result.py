"""What the reader reports."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from tilewise.game.rows import Row


class DoubtJson(TypedDict):
    row: int
    column: int
    letter: bool
    colour: bool
    board: NotRequired[int]


class ReadingJson(TypedDict):
    rows: list[str]
    doubtful: list[DoubtJson]
    warnings: list[str]


@dataclass(frozen=True)
class Doubt:
    """A tile to confirm, counted from 0, and whether its letter, its colour or both are in doubt.

    `board` is None unless the picture shows several.
    """

    row: int
    column: int
    letter: bool
    colour: bool
    board: int | None = None

    def to_json(self) -> DoubtJson:
        """Leave out the board where there is only one."""
        fields: DoubtJson = {
            "row": self.row,
            "column": self.column,
            "letter": self.letter,
            "colour": self.colour,
        }
        return fields if self.board is None else {**fields, "board": self.board}


@dataclass(frozen=True)
class Reading:
    """The entered rows of a picture. With several boards, a row has one pattern a board.

    `boxes` has each board's (left, top, right, bottom) in pixels, once the picture has been straightened by
    `transform`: the (a, b, c, d, e, f) that take (x, y) to (ax + cy + e, bx + dy + f).
    """

    rows: tuple[Row, ...]
    doubts: tuple[Doubt, ...]
    warnings: tuple[str, ...]
    boxes: tuple[tuple[int, ...], ...]
    transform: tuple[float, ...]

    @property
    def box(self) -> tuple[int, ...]:
        """The first board's box."""
        return self.boxes[0]

    def to_json(self) -> ReadingJson:
        """Return the fields that the command line and the page share."""
        doubtful = [doubt.to_json() for doubt in self.doubts]
        return {
            "rows": [str(row) for row in self.rows],
            "doubtful": doubtful,
            "warnings": list(self.warnings),
        }
