"""The form that words are kept in, and how typed text gets there."""

import unicodedata

from tilewise.errors import TilewiseError, quoted

MIN_LENGTH, MAX_LENGTH = 3, 10

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_PLAIN = _FULL_WIDTH | dict.fromkeys(map(ord, _INVISIBLE)) | {ord("İ"): ord("i")}


def normalize(text: str) -> str:
    """Give text the form that words are kept in: trimmed, lower case, and one character a letter."""
    if text.isascii():
        return text.strip().lower()
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN).strip().lower()
    # Greek has one letter sigma on a tile, though it is written differently at the end of a word.
    return unicodedata.normalize("NFC", plain).replace("\u03c2", "\u03c3")


def split_words(*texts: str) -> list[str]:
    """Split words that were typed together, with spaces, commas or slashes between them."""
    return " ".join(texts).replace(",", " ").replace("/", " ").split()


def is_word(text: str) -> bool:
    """Say whether text is made of letters alone. Marks count, since some scripts write vowels with them."""
    return text.isalpha() or (bool(text) and all(unicodedata.category(char)[0] in "LM" for char in text))


def parse_word(text: str, length: int | None = None) -> str:
    """Read a word as a person typed it. It need not be on any list."""
    if not isinstance(text, str):
        raise TilewiseError("bad_word", f"A word must be text, not {repr(text)[:40]}.")
    word = normalize(text)
    if not is_word(word):
        raise TilewiseError("bad_word", f"{quoted(text)} is not a word: use letters only.")
    if length is not None and len(word) != length:
        raise TilewiseError(
            "bad_word", f"{quoted(word)} has {len(word)} letters, but this game has {length}."
        )
    if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
        raise TilewiseError("bad_word", f"{quoted(word)} must have {MIN_LENGTH} to {MAX_LENGTH} letters.")
    return word
