"""Find the rows of tiles in a text, whatever signs stand for their colours."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH

USUAL_LENGTH = 5
# The signs for each digit of a pattern: grey, yellow and green.
Signs = tuple[str, str, str]
SQUARES: Signs = ("⬛⬜◼◻◾◽", "🟨🟦", "🟩🟧")
OTHER_SHAPES: Signs = ("🖤🤍⚫⚪", "💛💙🟡🔵", "💚🧡🟢🟠")
SIGNS_OF: dict[str | None, Signs] = {
    "nerdle": (SQUARES[0], "🟪🟨🟦", SQUARES[2]),
    "peaks": ("🔽", "🔼", "🟩"),
    "word500": ("🟥", "🟨", "🟩"),
}
TILE = re.compile(f"[{''.join(SQUARES + OTHER_SHAPES)}🟪🟥🔽🔼\u20e3]")

_COLOURS = dict(zip(("yellow", "blue", "green", "orange", "purple", "red"), "🟨🟦🟩🟧🟪🟥", strict=True))
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Slack and Discord write each emoji as its name between colons.
_SQUARE_NAMES = {
    **{
        f":{colour}_{size}_square:": sign
        for colour, sign in (("black", "⬛"), ("white", "⬜"))
        for size in ("large", "medium")
    },
    **{f":{size}{colour}_square:": sign for colour, sign in _COLOURS.items() for size in ("large_", "")},
}
_DIGIT_NAMES = {f":{name}:": f"{digit}\u20e3" for digit, name in enumerate(_DIGITS)} | {
    ":keycap_ten:": "🔟",
    ":clock11:": "🕚",
    ":clock12:": "🕛",
    ":clock1:": "🕐",
}
_DIGIT_NAME = re.compile("|".join(_DIGIT_NAMES))
_ENTITY = re.compile(
    r"&(?:#x(?P<hex>[0-9a-f]{1,5})|#(?P<decimal>[0-9]{1,6})|(?P<name>nbsp|gt|lt|amp));|<br ?/?>",
    re.IGNORECASE,
)
_ENTITY_NAMES = {"nbsp": " ", "gt": ">", "lt": "<", "amp": "&"}
# Other line ends and spaces, and the invisible marks that apps put around names and times.
_PLAIN = {
    **dict.fromkeys(("\r\n", "\r", "\u2028", "\u2029"), "\n"),
    **dict.fromkeys("\xa0\u2009\u202f", " "),
    **dict.fromkeys(
        "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff", ""
    ),
}
_NOT_PLAIN = re.compile(f"[{''.join(sign for sign in _PLAIN if len(sign) == 1)}]")
_AS_SQUARE = "⬛🟨🟩"
_AS_DIGIT = str.maketrans(_AS_SQUARE, "012")
_RUN = re.compile("[⬛🟨🟩]+")
_OTHER_COLOUR = re.compile("🟪|[🟥🟫][⬛🟨🟩]|[⬛🟨🟩][🟥🟫]")


def as_sent(text: str) -> str:
    """Undo what apps do to a message on its way: emoji as names, HTML's entities and invisible marks."""
    if "&" in text or "<" in text:
        text = _ENTITY.sub(_character, text)
    if _NOT_PLAIN.search(text):
        for sign, plain in _PLAIN.items():
            text = text.replace(sign, plain)
    if "_square:" in text:
        text = text.replace("\\_", "_")
        for name, square in _SQUARE_NAMES.items():
            text = text.replace(name, square)
    return _DIGIT_NAME.sub(lambda name: _DIGIT_NAMES[name[0]], text) if ":" in text else text


def _character(entity: re.Match[str]) -> str:
    if entity["hex"] or entity["decimal"]:
        return chr(int(entity["hex"], 16) if entity["hex"] else int(entity["decimal"]))
    return _ENTITY_NAMES[entity["name"].lower()] if entity["name"] else "\n"


def blocks_in(text: str, signs: Signs, rows: int | None) -> Iterator[list[tuple[str, ...]]]:
    """Yield each run of lines with tiles, as the patterns on each line. One with other colours is another game's."""
    lines = (_patterns_on(line, signs, rows) for line in text.split("\n"))
    for has_tiles, group in groupby(lines, lambda runs: runs != ()):
        block = list(group)
        if has_tiles and None not in block:
            yield [runs for runs in block if runs]


@lru_cache(2048)
def _patterns_on(line: str, signs: Signs, rows: int | None) -> tuple[str, ...] | None:
    """Return the patterns on one line, whose tiles may be spaced out or whose line ends may be lost."""
    if not TILE.search(line):
        return ()
    line = line.translate(
        {ord(sign): square for square, own in zip(_AS_SQUARE, signs, strict=True) for sign in own}
    )
    if _OTHER_COLOUR.search(line):
        return None
    runs = [run.translate(_AS_DIGIT) for run in _RUN.findall(line)]
    if all(len(run) == 1 for run in runs):
        runs = ["".join(runs)]
    size = len(runs[0])
    if (
        len(runs) == 1
        and size % USUAL_LENGTH == 0
        and (size > MAX_LENGTH or size == (rows or 0) * USUAL_LENGTH)
    ):
        return tuple(runs[0][start : start + USUAL_LENGTH] for start in range(0, size, USUAL_LENGTH))
    return tuple(run for run in runs if len(run) >= MIN_LENGTH)
