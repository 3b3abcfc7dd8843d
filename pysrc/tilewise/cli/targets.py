"""Read the answers that a benchmark is to play: words on lines, in a table with dates, or in a JSON array."""

import re
import sys
from pathlib import Path

from tilewise.cli.output import warn
from tilewise.errors import TilewiseError, quoted
from tilewise.formats.text import decode_text
from tilewise.formats.word_file.entries import MAX_BYTES
from tilewise.rules.words import MAX_WORDS, is_word, normalize

_HEADINGS = {"word", "words", "answer", "answers", "solution", "target", "targets", "date", "number"}
_CELL = re.compile(r"""[^\s,;|"'“”‘’\[\]]+""")


def read_targets(path: str, length: int) -> list[str]:
    """Read a file of targets, or standard input for `-`."""
    if path == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TilewiseError("too_large", "A file of targets can have at most 5 MB.")
    return parse_targets(decode_text(data), length)


def parse_targets(text: str, length: int) -> list[str]:
    """Return the words in order, with repeats. Numbers, dates, `#` comments and a heading are left out."""
    targets: list[str] = []
    for number, line in enumerate(map(normalize, text.splitlines()), 1):
        cells = [cell for cell in _CELL.findall(line.partition("#")[0]) if any(map(str.isalpha, cell))]
        strays = [cell for cell in cells if len(cell) != length or not is_word(cell)]
        if not targets and (strays or (cells and _HEADINGS.issuperset(cells))):
            if not _HEADINGS.issuperset(cells):
                warn(f"Line {number} of the targets was taken for a heading: {quoted(line)}")
        elif strays:
            message = f"Line {number} of the targets has {quoted(strays[0])}, not a word of {length} letters."
            raise TilewiseError("bad_file", message)
        else:
            targets += cells
    if not 0 < len(targets) <= MAX_WORDS:
        message = f"The targets have {len(targets):,} words of {length} letters: give 1 to {MAX_WORDS:,}."
        raise TilewiseError("too_large" if targets else "bad_file", message)
    return targets
