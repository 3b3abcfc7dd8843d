"""Group the rows under one heading into boards."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.formats.grids.headings import USUAL_LIMIT, Heading
from tilewise.formats.grids.tiles import OTHER_SHAPES, SIGNS_OF, SQUARES, USUAL_LENGTH, blocks_in
from tilewise.game.grid import Title
from tilewise.game.presets import GAMES
from tilewise.game.settings import MAX_ROWS
from tilewise.messages import say, say_count
from tilewise.words.spelling import MAX_LENGTH

Board = tuple[str, ...]
_Block = list[tuple[str, ...]]

_SWAPPED = str.maketrans(YELLOW + GREEN, GREEN + YELLOW)
_COUNTS = re.compile(r"([0-5])\u20e3 ?([0-5])\u20e3 ?([0-5])\u20e3")
_EQUATION_ROWS = re.compile("(?<![⬛⬜🟪🟩])[⬛⬜🟪🟩]{8}(?![⬛⬜🟪🟩])")


def boards_under(heading: Heading, body: str) -> tuple[list[Board], list[Board]]:
    """Return the boards that a heading describes, and any further ones, which have lost their own heading."""
    if heading.title.preset == "word500" and (counts := _COUNTS.findall(body)):
        rows = [GREEN * int(green) + YELLOW * int(yellow) + GREY * int(red) for green, yellow, red in counts]
        return [_checked(rows)], []
    blocks = _blocks(heading, body)
    if blocks and _is_side_by_side(heading, blocks[0]):
        return list(_side_by_side(blocks)), []
    patterns = [_patterns(block) for block in blocks]
    if _wins_in_blue(heading, body, [pattern for block in patterns for pattern in block]):
        patterns = [[pattern.translate(_SWAPPED) for pattern in block] for block in patterns]
    boards = list(map(_checked, _boards(patterns, heading)))
    own = board_count(heading.title)
    return boards[:own], boards[own:]


@lru_cache(64)
def board_count(title: Title) -> int:
    """Return the number of boards that a game has."""
    counts = (GAMES[word].fixed.get("boards") for word in title.name.lower().split() if word in GAMES)
    return next((count for count in counts if isinstance(count, int)), 1)


def _blocks(heading: Heading, body: str) -> list[_Block]:
    is_nerdle = "🟪" in body and ("Nerdle" in heading.title.name or _EQUATION_ROWS.search(body))
    signs = SIGNS_OF.get("nerdle" if is_nerdle else heading.title.preset, SQUARES)
    if signs is SIGNS_OF["peaks"] and not re.search("[🔽🔼]", body):
        signs = SQUARES
    if blocks := list(blocks_in(body, signs, heading.rows)):
        return blocks
    # Hearts and circles have many uses. With no score above them, they must be rows of five, not all alike.
    blocks = list(blocks_in(body, OTHER_SHAPES, heading.rows))
    runs = [run for block in blocks for line in block for run in line]
    is_grid = all(len(run) == USUAL_LENGTH for run in runs) and len(set(runs)) > 1
    return blocks if is_grid or (heading.score and len(runs) == (heading.rows or len(runs))) else []


def _is_side_by_side(heading: Heading, block: _Block) -> bool:
    return (len(block) > 1 or board_count(heading.title) > 1) and all(len(runs) == 2 for runs in block)


def _wins_in_blue(heading: Heading, body: str, patterns: list[str]) -> bool:
    """Some games swap the high-contrast colours, and the winning row shows which one is right."""
    if not patterns or heading.lost or not ("🟦" in body or "🔵" in body or "💙" in body):
        return False
    last = patterns[: heading.rows][-1]
    return set(last) == {YELLOW} and len(patterns) >= (heading.rows or 2)


def _patterns(block: _Block) -> list[str]:
    """List a block's patterns, without any decoration of another length after a line's first."""
    return [run for runs in block for run in runs if len(run) == len(runs[0])]


def _side_by_side(blocks: list[_Block]) -> Iterator[Board]:
    """Read columns of boards, leaving out the padding under one that was solved early."""
    for block in blocks:
        for column in range(max(map(len, block))):
            patterns = [runs[column] for runs in block if column < len(runs)]
            end = next((row for row, pattern in enumerate(patterns, 1) if is_solved(pattern)), None)
            yield _checked(patterns[:end])


def _boards(blocks: list[list[str]], heading: Heading) -> Iterator[list[str]]:
    """Cut patterns into boards. A gap alone ends none, since some apps put a blank line after every row."""
    board: list[str] = []
    rows, preset = heading.rows, GAMES.get(heading.title.preset or "")
    can_lie = preset is not None and not preset.feedback.certain
    for block in blocks:
        if board and (len(block[0]) != len(board[0]) or len(board) >= (rows or USUAL_LIMIT)):
            yield board
            board, rows = [], None
        for pattern in block:
            board.append(pattern)
            is_lie = can_lie and len(board) < (rows or 0)
            if is_solved(pattern) and not is_lie:
                yield board
                board, rows = [], None
    if board:
        yield board


def is_solved(pattern: str) -> bool:
    """Say whether a row is all green."""
    return not pattern.strip(GREEN)


def _checked(patterns: list[str]) -> Board:
    if len(patterns) > MAX_ROWS:
        raise TilewiseError(
            "too_large",
            say("A grid has at most {limit} rows, not {count}.", limit=MAX_ROWS, count=len(patterns)),
        )
    length = len(patterns[0])
    if length > MAX_LENGTH:
        raise TilewiseError(
            "bad_grid",
            say("A row of the grid has {count} tiles; the limit is {limit}.", count=length, limit=MAX_LENGTH),
        )
    for row, pattern in enumerate(patterns, 1):
        if len(pattern) != length:
            message = say_count(
                "Row {row} of the grid has {count} tile, but the first has {length}.",
                "Row {row} of the grid has {count} tiles, but the first has {length}.",
                len(pattern),
                row=row,
                length=length,
            )
            raise TilewiseError("bad_grid", message)
    return tuple(patterns)
