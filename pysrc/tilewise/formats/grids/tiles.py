"""Find the rows of tiles in a text, whatever signs stand for their colours."""

import re
from collections.abc import Iterator
from itertools import groupby

from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH

USUAL_LENGTH = 5
SQUARES = {GREY: "⬛⬜◼◻◾◽", YELLOW: "🟨🟦", GREEN: "🟩🟧"}
OTHER_SHAPES = {GREY: "🖤🤍⚫⚪", YELLOW: "💛💙🟡🔵", GREEN: "💚🧡🟢🟠"}
TILE = re.compile(f"[{''.join([*SQUARES.values(), *OTHER_SHAPES.values()])}]")

_NAMED = dict(
    zip(
        ["black", "white", "yellow", "blue", "green", "orange", "purple", "red"],
        "⬛⬜🟨🟦🟩🟧🟪🟥",
        strict=True,
    )
)
_SHORTCODE = re.compile(
    rf":(?:large\\?_)?({'|'.join(_NAMED)})\\?_(?:(?:large|medium)\\?_)?square:", re.IGNORECASE | re.ASCII
)
_PLAIN = {GREY: "⬛", YELLOW: "🟨", GREEN: "🟩"}
_DIGITS = str.maketrans({tile: colour for colour, tile in _PLAIN.items()})
_RUN = re.compile("[⬛🟨🟩]+")
_OTHER_COLOUR = re.compile("🟪|[🟥🟫][⬛🟨🟩]|[⬛🟨🟩][🟥🟫]")


def with_squares(text: str) -> str:
    """Turn Slack's and Discord's shortcodes back into squares."""
    return _SHORTCODE.sub(lambda found: _NAMED[found[1].lower()], text)


def blocks_in(text: str, shapes: dict[str, str], rows: int | None) -> Iterator[list[list[str]]]:
    """Yield each run of lines with tiles, as the patterns on each line. Purple or red is another game's."""
    plain = text.translate({ord(sign): _PLAIN[colour] for colour in shapes for sign in shapes[colour]})
    lines = (None if _OTHER_COLOUR.search(line) else _runs(line, rows) for line in plain.split("\n"))
    for has_tiles, group in groupby(lines, lambda runs: runs != []):
        block = list(group)
        if has_tiles and None not in block:
            yield [runs for runs in block if runs]


def _runs(line: str, rows: int | None) -> list[str]:
    """Return the patterns on one line, whose tiles may be spaced out or whose line ends may be lost."""
    runs = [run.translate(_DIGITS) for run in _RUN.findall(line)]
    if all(len(run) == 1 for run in runs):
        runs = ["".join(runs)]
    size = len(runs[0])
    if (
        len(runs) == 1
        and size % USUAL_LENGTH == 0
        and (size > MAX_LENGTH or size == (rows or 0) * USUAL_LENGTH)
    ):
        return [runs[0][start : start + USUAL_LENGTH] for start in range(0, size, USUAL_LENGTH)]
    return [run for run in runs if len(run) >= MIN_LENGTH]
