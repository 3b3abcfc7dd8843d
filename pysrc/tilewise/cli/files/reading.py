"""Reading the files that a command is given: pasted text, or pictures."""

import sys
from pathlib import Path

from tilewise.formats.grids import Paste, read_paste
from tilewise.formats.text import decode_text


def read_bytes(name: str, limit: int) -> bytes:
    """Read a file, or standard input for `-`. One byte past `limit` shows that it is too large."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1)
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def paste_in(data: bytes) -> Paste:
    """Return the share grids of a saved text."""
    return read_paste(decode_text(data))
