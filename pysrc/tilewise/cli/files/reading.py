"""Reading the files that a command is given."""

import os
import re
import sys
from pathlib import Path

_PASTED = re.compile(r"[⬛⬜🟠-🟫]|square:| [\dX]/\d")
_FILE_ENDING = re.compile(r"\.[a-z]{3,4}$")


def read_bytes(name: str, limit: int) -> bytes:
    """Read a file, or standard input for `-`. One byte past `limit` shows that it is too large."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1)
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def text_or_file(argument: str, limit: int) -> str | bytes:
    """Return an argument that is itself a pasted result, or else read the file that it names."""
    is_pasted = "\n" in argument or (_PASTED.search(argument) and not _FILE_ENDING.search(argument))
    # Unlike `Path.exists`, this takes a text that is too long to be a name.
    return argument if is_pasted and not os.path.exists(argument) else read_bytes(argument, limit)  # noqa: PTH110
