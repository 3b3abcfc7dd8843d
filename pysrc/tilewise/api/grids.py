"""Share grids that are pasted or saved, and any other text file."""

from tilewise.api import arguments
from tilewise.formats.grids import MAX_PASTE_BYTES, Grid, Paste, read_paste
from tilewise.formats.text import decode_text

__all__ = ["MAX_FILE_BYTES", "Grid", "Paste", "read_grids", "read_text"]

MAX_FILE_BYTES = 4 * MAX_PASTE_BYTES + 4
"""The limit is on the text, which UTF-32 writes in up to four times the bytes."""


def read_grids(text: str | bytes) -> Paste:
    """Find every share grid in a text, or in the bytes of a file."""
    return read_paste(read_text(text))


def read_text(file: str | bytes) -> str:
    """Turn the bytes of a text file into its text."""
    content = arguments.content_of("text", file)
    return decode_text(content) if isinstance(content, bytes) else content
