"""Read text however it was saved."""

import re

from tilewise.errors import TilewiseError
from tilewise.messages import say

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Documents, archives and pictures decode too. Most start with control characters, and PDF and RTF with their names.
_NOT_TEXT = re.compile(r"%PDF|\{\\rtf|.{0,40}?[\x01-\x08\x0e-\x19]", re.DOTALL)


def decode_text(content: bytes) -> str:
    """Decode a file, and end each line with a plain newline. What is not text is refused."""
    return decode_with_encoding(content)[0]


def decode_with_encoding(content: bytes) -> tuple[str, str]:
    """Return a file's text, and Python's name for the encoding that it was taken to have."""
    # The page installs this library only when a file is first opened.
    from charset_normalizer import from_bytes

    # The library's statistics are made for prose, and mislead on a few words or on rows of squares. With no sample
    # to weigh, it goes by the byte-order mark, and then by which encoding fits.
    found = from_bytes(
        content, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if found is None or _NOT_TEXT.match(str(found)):
        raise not_text()
    text = str(found).replace("\0", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n"), found.encoding


def not_text() -> TilewiseError:
    """Make the error for a file that cannot be read as text."""
    return TilewiseError(
        "not_text",
        say("This is not a text file that Tilewise can read. Save it as plain text or CSV, in UTF-8."),
    )
