"""Read text however it was saved."""

from tilewise.errors import TilewiseError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Any even number of bytes passes for UTF-16 without a byte-order mark, but real text in it has zero bytes.
_UNMARKED = ["utf_16_le", "utf_16_be"]
# How archives, office documents, PDF, RTF and pictures start. Some of them would pass for text.
_DOCUMENTS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"{\\rtf",
    b"\x1f\x8b",
    b"\x89PNG",
    b"\xff\xd8\xff",
)


def decode_text(content: bytes) -> str:
    """Decode a file, and end each line with a plain newline. What is not text is refused."""
    return decode_with_encoding(content)[0]


def decode_with_encoding(content: bytes) -> tuple[str, str]:
    """Return a file's text, and Python's name for the encoding that it was taken to have."""
    # The page installs this library only when a file is first opened.
    from charset_normalizer import from_bytes

    encodings = _ENCODINGS + _UNMARKED * (b"\0" in content)
    # The usual threshold is set for prose, and would refuse a list that is dense with accents or squares.
    readings = from_bytes(content, cp_isolation=encodings, threshold=1, preemptive_behaviour=False)
    # They come best first, but a short text in UTF-8 can look a little tidier as something else.
    found = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if found is None or content.startswith(_DOCUMENTS):
        message = "This is not a text file that Tilewise can read. Save it as plain text or CSV, in UTF-8."
        raise TilewiseError("not_text", message)
    text = str(found).replace("\0", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n"), found.encoding
