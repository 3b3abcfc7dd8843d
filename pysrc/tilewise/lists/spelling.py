"""The form that words are kept in, and how typed text gets there."""

import re
import unicodedata
from contextvars import ContextVar
from dataclasses import dataclass

from tilewise.errors import TilewiseError, quoted
from tilewise.lists.hangul import Hangul, split_syllables

MIN_LENGTH, MAX_LENGTH = 3, 10

_VARIATION_SELECTORS = (0x180B, 0x180C, 0x180D, 0x180F, *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_PLAIN = _FULL_WIDTH | dict.fromkeys(_VARIATION_SELECTORS)
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij"})
_HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
_FINAL_FORMS = {"σ": "ς"} | {usual: final for final, usual in _HEBREW_FINALS.items()}
_LAST_LETTER = re.compile(rf"(?<=[^\W\da-z]{{2}})[{''.join(_FINAL_FORMS)}]\b")


@dataclass(frozen=True)
class Spelling:
    """How a list writes its words, and so how all that a player types is read.

    With `fold`, accented letters become plain ones, but for those in `keep`. With `dotless`, I is the capital of ı,
    as in Turkish. With `ligatures`, œ is two letters. `hangul` says what a tile of a Korean word holds. With
    `finals`, a Greek or Hebrew word is written with its last letter in the form that it has there.
    """

    fold: bool = False
    keep: str = ""
    dotless: bool = False
    ligatures: bool = False
    hangul: Hangul = "syllables"
    finals: bool = False

    def spell(self, text: str) -> str:
        """Give text the form that this list's words are kept in."""
        text = normalize(composed(text).replace("I", "ı") if self.dotless else text)
        if text.isascii():
            return text
        text = split_syllables(text.translate(_LIGATURES) if self.ligatures else text, self.hangul)
        return (
            "".join(letter if letter in self.keep else _folded(letter) for letter in text)
            if self.fold
            else text
        )


SHOWN = ContextVar("shown", default=Spelling())  # noqa: B039
"""The spelling in which messages write words. It is that of the game last made or asked about."""


def capital(text: str) -> str:
    """Write letters as on tiles: in upper case, unless that would make two letters of one, as with ß."""
    text = text.replace("i", "İ") if SHOWN.get().dotless else text
    return "".join(upper if len(upper := letter.upper()) == 1 else letter for letter in text)


def with_finals(text: str) -> str:
    """Give words back the last letters that their file had."""
    return _LAST_LETTER.sub(lambda found: _FINAL_FORMS[found[0]], text) if SHOWN.get().finals else text


def composed(text: str) -> str:
    """Give each letter one character, and drop invisible ones. The case stays."""
    plain = text if text.isascii() else unicodedata.normalize("NFC", text).translate(_PLAIN)
    if plain.isascii() or plain.isprintable():
        return plain
    return plain.translate({ord(sign): None for sign in set(plain) if unicodedata.category(sign) == "Cf"})


def normalize(text: str) -> str:
    """Give text the form that all lists share: trimmed, lower case, and one character a letter."""
    if text.isascii():
        return text.strip().lower()
    lower = composed(text).replace("İ", "i").strip().lower()
    # Greek has one letter sigma on a tile, though it is written differently at the end of a word.
    return unicodedata.normalize("NFC", lower).replace("\u03c2", "\u03c3")


def _folded(letter: str) -> str:
    if letter.isascii():
        return letter
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", letter)))
    return _HEBREW_FINALS.get(plain, plain)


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
