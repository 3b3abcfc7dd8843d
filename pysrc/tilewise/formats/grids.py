"""Read share grids from whatever people paste: any theme, a chat app's shortcodes, talk around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.lists.spelling import MAX_LENGTH, MIN_LENGTH, normalize
from tilewise.settings import MAX_ROWS

MAX_PASTE_BYTES = 1_000_000
_USUAL_LENGTH, _USUAL_LIMIT = 5, 6

_SQUARES = {GREY: "⬛⬜◼◻◾◽", YELLOW: "🟨🟦", GREEN: "🟩🟧"}
_OTHER_SHAPES = {GREY: "🖤🤍⚫⚪", YELLOW: "💛💙🟡🔵", GREEN: "💚🧡🟢🟠"}
_TILES = dict(zip(GREY + YELLOW + GREEN, "⬛🟨🟩", strict=True))
_DIGITS = str.maketrans({tile: colour for colour, tile in _TILES.items()})
_NAMED = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "blue": "🟦",
    "green": "🟩",
    "orange": "🟧",
    "purple": "🟪",
}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_NAMED)})_(?:large_|medium_)?square:")
_ENTITY = re.compile(r"&#(?:x([0-9a-f]{1,5})|([0-9]{1,6}));")
_RUN = re.compile("[⬛🟨🟩]+")
_HEADING = re.compile(
    r"dle\b(?=[^/]{0,52}+/)"
    r"[^\n\d⬛🟨🟩]{0,24}(?P<number>\d{1,3}(?:[,.'’\s]\d{3}){1,2}|\d{1,6})?[^\d⬛🟨🟩]{0,12}?"
    r"(?<![\w/])(?P<score>[1-9]\d?|[x?]) ?/ ?(?P<limit>[1-9]\d?|∞)(?![\d/])(?P<stars>(?:\\?\*){0,3})"
)


@dataclass(frozen=True)
class Grid:
    """The patterns of one board, with the puzzle's number and hard mode if a heading gave them."""

    patterns: tuple[str, ...]
    number: int | None = None
    hard: bool = False

    def to_json(self) -> dict[str, object]:
        """Return the fields of JSON output."""
        return {"patterns": list(self.patterns), "number": self.number, "hard": self.hard}


@dataclass(frozen=True)
class _Heading:
    number: int | None = None
    hard: bool = False
    rows: int | None = None


def read_grids(text: str) -> list[Grid]:
    """Return every grid in a text, in order. Boards that stand side by side are a grid each."""
    if len(text) > MAX_PASTE_BYTES or len(text.encode(errors="replace")) > MAX_PASTE_BYTES:
        raise TilewiseError("too_large", "That is more than 1 MB of text, the limit.")
    grids = [grid for heading, body in _sections(_plain(text)) for grid in _grids_under(heading, body)]
    if not grids:
        raise TilewiseError("no_grid", "There is no share grid in that text: no rows of coloured squares.")
    # A chat may hold the squares of other games too, and those have no numbered heading.
    lengths = {len(grid.patterns[0]) for grid in grids if grid.number is not None}
    return [grid for grid in grids if not lengths or len(grid.patterns[0]) in lengths]


def _plain(text: str) -> str:
    """Undo what apps do to a grid, and leave one sign for each colour."""
    text = _ENTITY.sub(lambda found: chr(int(found[1], 16) if found[1] else int(found[2])), normalize(text))
    text = normalize(_SHORTCODE.sub(lambda found: _NAMED[found[1]], text.replace("\\_", "_")))
    text = "\n".join(re.sub(r"<br ?/?>", "\n", text.replace("&nbsp;", " ")).splitlines())
    for shapes in (_SQUARES, _OTHER_SHAPES):
        plain = text.translate({ord(sign): _TILES[colour] for colour in shapes for sign in shapes[colour]})
        if _RUN.search(plain):
            break
    return plain


def _sections(text: str) -> Iterator[tuple[_Heading, str]]:
    """Cut a text at each heading."""
    heading, start = _Heading(), 0
    for found in _HEADING.finditer(text):
        yield heading, text[start : found.start()]
        number = int(re.sub(r"\D", "", found["number"])) if found["number"] else None
        rows = found["limit" if found["score"] == "x" else "score"]
        # Two stars close bold type; an odd one is the mark of hard mode.
        hard = found["stars"].count("*") % 2 == 1
        heading, start = _Heading(number, hard, int(rows) if rows.isdigit() else None), found.end()
    yield heading, text[start:]


def _grids_under(heading: _Heading, body: str) -> Iterator[Grid]:
    """Read the grids that follow a heading. It describes only the first, unless boards stand side by side."""
    blocks = list(_blocks(body, heading.rows))
    if blocks and len(blocks[0]) > 1 and all(len(runs) == 2 for runs in blocks[0]):
        yield from (Grid(board, heading.number, heading.hard) for board in _side_by_side(blocks))
        return
    for place, patterns in enumerate(_boards([_patterns(block) for block in blocks], heading.rows)):
        grid = Grid(_checked(patterns))
        yield grid if place else replace(grid, number=heading.number, hard=heading.hard)


def _blocks(body: str, rows: int | None) -> Iterator[list[list[str]]]:
    """Yield each run of lines with tiles, as the patterns on each line. Purple belongs to another game."""
    lines = ((line, _runs(line, rows)) for line in body.split("\n"))
    for has_tiles, group in groupby(lines, lambda each: bool(each[1]) or "🟪" in each[0]):
        block = list(group)
        if has_tiles and all(runs for _line, runs in block):
            yield [runs for _line, runs in block]


def _runs(line: str, rows: int | None) -> list[str]:
    """Return the patterns on one line, whose tiles may be spaced out or whose line ends may be lost."""
    runs = [run.translate(_DIGITS) for run in _RUN.findall(line)]
    if all(len(run) == 1 for run in runs):
        runs = ["".join(runs)]
    size = len(runs[0])
    if (
        len(runs) == 1
        and size % _USUAL_LENGTH == 0
        and (size > MAX_LENGTH or size == (rows or 0) * _USUAL_LENGTH)
    ):
        return [runs[0][start : start + _USUAL_LENGTH] for start in range(0, size, _USUAL_LENGTH)]
    return [run for run in runs if len(run) >= MIN_LENGTH]


def _patterns(block: list[list[str]]) -> list[str]:
    """List a block's patterns, without any decoration of another length after a line's first."""
    return [run for runs in block for run in runs if len(run) == len(runs[0])]


def _side_by_side(blocks: list[list[list[str]]]) -> Iterator[tuple[str, ...]]:
    """Read columns of boards, leaving out the padding under one that was solved early."""
    for block in blocks:
        for column in range(max(map(len, block))):
            patterns = [runs[column] for runs in block if column < len(runs)]
            end = next((row for row, pattern in enumerate(patterns, 1) if _solved(pattern)), None)
            yield _checked(patterns[:end])


def _boards(blocks: list[list[str]], rows: int | None) -> Iterator[list[str]]:
    """Cut patterns into boards. A gap alone ends none, since some apps put a blank line after every row."""
    board: list[str] = []
    for block in blocks:
        if board and (len(block[0]) != len(board[0]) or len(board) >= (rows or _USUAL_LIMIT)):
            yield board
            board, rows = [], None
        for pattern in block:
            board.append(pattern)
            if _solved(pattern):
                yield board
                board, rows = [], None
    if board:
        yield board


def _solved(pattern: str) -> bool:
    return set(pattern) == {GREEN}


def _checked(patterns: list[str]) -> tuple[str, ...]:
    if len(patterns) > MAX_ROWS:
        raise TilewiseError("too_large", f"A grid has at most {MAX_ROWS} rows, not {len(patterns):,}.")
    length = len(patterns[0])
    if length > MAX_LENGTH:
        raise TilewiseError("bad_grid", f"A row of the grid has {length} tiles; the limit is {MAX_LENGTH}.")
    for row, pattern in enumerate(patterns, 1):
        if len(pattern) != length:
            message = f"Row {row} of the grid has {len(pattern)} tiles, but the first has {length}."
            raise TilewiseError("bad_grid", message)
    return tuple(patterns)
