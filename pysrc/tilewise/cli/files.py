"""Reading the files that a command is given: pasted text, or pictures."""

import codecs
import sys
from pathlib import Path

from tilewise.formats.grids import Grid, read_grids

# UTF-32 comes first, since its mark begins with that of UTF-16.
_WIDE = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


def read_bytes(name: str, limit: int) -> bytes:
    """Read a file, or standard input for `-`. One byte past `limit` is enough to show that it is too large."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1)
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def encoding_of(data: bytes) -> str:
    """Name the encoding that a text's byte order mark shows, or else UTF-8."""
    return next((name for name, marks in _WIDE.items() if data.startswith(marks)), "utf-8")


def grids_in(data: bytes) -> list[Grid]:
    """Return the share grids of a saved text."""
    return read_grids(data.decode(encoding_of(data), errors="replace"))
