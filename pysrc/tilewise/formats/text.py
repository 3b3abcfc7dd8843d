"""Read text however it was saved."""

import codecs
import re

from tilewise.errors import TilewiseError

WINDOWS = "cp1252"

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"{\\rtf",
    b"\x1f\x8b",
    b"\x89PNG",
    b"\xff\xd8\xff",
)
_CONTROL = re.compile("[\x01-\x08\x0e-\x1a]")
_SAMPLE = 4096


def decode_text(content: bytes) -> str:
    """Decode a file, and end each line with a plain newline. What is not text is refused."""
    text = content.decode(encoding_of(content), "replace").replace("\0", "").rstrip("\x1a")
    if content.startswith(_DOCUMENTS) or 20 * len(_CONTROL.findall(text, 0, _SAMPLE)) > len(text[:_SAMPLE]):
        raise TilewiseError("not_text", "This is not a text file. Save it as plain text or CSV.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(content: bytes) -> str:
    """Name a file's encoding: Unicode, with or without a byte-order mark, or else Windows-1252."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    # In UTF-16 of any script, each line end has a zero byte, and those are all on one side.
    if abs(even - odd) >= max(2, sample.count(b"\n") - 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8" if _is_mostly_utf8(content) else WINDOWS


def _is_mostly_utf8(content: bytes) -> bool:
    """One damaged byte must not turn every other accent of a file into two wrong letters."""
    text = content.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= beyond_ascii
