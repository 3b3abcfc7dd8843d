"""The results in one message: each one's game, number and score, and its grid if it has one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tilewise.errors import TilewiseError
from tilewise.formats.grids.boards import Board, board_count, boards_under, is_solved
from tilewise.formats.grids.headings import USUAL_LIMIT, Heading, headings_in
from tilewise.formats.grids.tiles import TILE
from tilewise.game.rules import SPARE_GUESSES

# Quordle and its kin give the guess that solved each board as a keycap or a clock, and a red square for a miss.
_LATE_GUESSES = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_SOLVED_AT = r"\d\u20e3|[🔟🕚🕛🕐🟥]"
_DIGIT_BLOCK = re.compile(rf"\s*(?:(?:{_SOLVED_AT})[\s>⬛]*+)+")
# Waffle's score is the stars that are left, so its order is the other way round.
_NOT_GUESSES = ("waffle",)


class Share(NamedTuple):
    """One result. Its heading has the score, even where that was read from the grid.

    `before` is the message's text since the last heading, and `after` its text up to the next one. `fault` says why
    its grid could not be read.
    """

    heading: Heading
    boards: list[Board]
    before: str = ""
    after: str = ""
    fault: TilewiseError | None = None


def shares_in(text: str) -> Iterator[Share]:
    """Yield the results of a message, in order. A grid with no heading is one too, and so is a score by itself."""
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")
    heading, before, start = Heading(), "", 0
    for found in headings_in(text):
        between = text[start : found.start]
        # A score in passing, such as "3/6 again", must not take the grid from the heading above it.
        if heading.title.name and not found.heading.title.name and not TILE.search(between):
            yield Share(found.heading, [], between)
            continue
        if start or between:
            yield from _under(heading, before, between)
        heading, before, start = found.heading, between, found.end
    yield from _under(heading, before, text[start:])


def _under(heading: Heading, before: str, body: str) -> Iterator[Share]:
    has_tiles = TILE.search(body) is not None
    if not heading.title.letters:
        if heading.title.preset in _NOT_GUESSES:
            heading = heading._replace(guesses=None, lost=False)
        if heading.score or has_tiles:
            yield Share(heading, [], before, body)
        return
    if not heading.score and board_count(heading.title) > 1:
        heading, body = _scored_by_digits(heading, body)
    try:
        boards, others = boards_under(heading, body) if has_tiles else ([], [])
    except TilewiseError as fault:
        yield Share(heading, [], before, body, fault)
        return
    if heading.score or boards:
        yield Share(heading if heading.score else _scored_by_grid(heading, boards), boards, before, body)
    for board in others:
        yield Share(_scored_by_grid(Heading(), [board]), [board], "", body)


def _scored_by_digits(heading: Heading, body: str) -> tuple[Heading, str]:
    """Read the block of digits under a heading of several boards, and return the rest of the text."""
    block, boards = _DIGIT_BLOCK.match(body), board_count(heading.title)
    signs = re.findall(_SOLVED_AT, block[0]) if block else []
    if block is None or len(signs) not in (boards, 2 * boards):
        return heading, body
    digits = [str(_LATE_GUESSES.get(sign, sign[0])) for sign in signs]
    # With 16 boards or more, each board has two digits.
    width = len(signs) // boards
    solved_at = ["".join(digits[start : start + width]) for start in range(0, len(digits), width)]
    guesses = None if "🟥" in signs else max(map(int, solved_at))
    return _scored(heading, guesses, boards + SPARE_GUESSES, lost=guesses is None), body[block.end() :]


def _scored_by_grid(heading: Heading, boards: list[Board]) -> Heading:
    """A grid that is neither solved nor lost is unfinished, or cut short."""
    count = max(board_count(heading.title), len(boards))
    rows, limit = max(map(len, boards)), max(count + SPARE_GUESSES, USUAL_LIMIT)
    won = len(boards) == count and all(is_solved(board[-1]) for board in boards)
    return _scored(heading, rows if won else None, max(limit, rows), lost=not won and rows >= limit)


def _scored(heading: Heading, guesses: int | None, limit: int, *, lost: bool) -> Heading:
    score = "X" if lost else guesses or "?"
    return heading._replace(score=f"{score}/{limit}", guesses=guesses, lost=lost, limit=limit)
