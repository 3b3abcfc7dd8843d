"""Group the rows under one heading into boards."""

from collections.abc import Iterator

from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import GREEN, YELLOW
from tilewise.formats.grids.headings import Heading
from tilewise.formats.grids.tiles import OTHER_SHAPES, SQUARES, USUAL_LENGTH, blocks_in
from tilewise.game.grid import USUAL_LIMIT
from tilewise.game.settings import MAX_ROWS
from tilewise.messages import say, say_count
from tilewise.words.spelling import MAX_LENGTH

_SWAPPED = str.maketrans(YELLOW + GREEN, GREEN + YELLOW)


def boards_under(heading: Heading, body: str) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Yield each board, and whether the heading describes it: the first, or all that stand side by side."""
    blocks = list(blocks_in(body, SQUARES, heading.rows)) or _of_other_shapes(heading, body)
    if blocks and len(blocks[0]) > 1 and all(len(runs) == 2 for runs in blocks[0]):
        yield from ((board, True) for board in _side_by_side(blocks))
        return
    patterns = [_patterns(block) for block in blocks]
    if _wins_in_blue(heading, body, [pattern for block in patterns for pattern in block]):
        patterns = [[pattern.translate(_SWAPPED) for pattern in block] for block in patterns]
    yield from ((_checked(board), not place) for place, board in enumerate(_boards(patterns, heading.rows)))


def _of_other_shapes(heading: Heading, body: str) -> list[list[list[str]]]:
    """Hearts and circles have many uses. With no score above them, they must be rows of five, not all alike."""
    blocks = list(blocks_in(body, OTHER_SHAPES, heading.rows))
    runs = [run for block in blocks for line in block for run in line]
    is_grid = all(len(run) == USUAL_LENGTH for run in runs) and len(set(runs)) > 1
    return blocks if heading.won is not None or is_grid else []


def _wins_in_blue(heading: Heading, body: str, patterns: list[str]) -> bool:
    """Some games swap the high-contrast colours, and the winning row shows which one is right."""
    if not patterns or heading.won is False or not ("🟦" in body or "🔵" in body or "💙" in body):
        return False
    last = patterns[: heading.rows][-1]
    return set(last) == {YELLOW} and len(patterns) >= (heading.rows or 2)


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
        if board and (len(block[0]) != len(board[0]) or len(board) >= (rows or USUAL_LIMIT)):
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
