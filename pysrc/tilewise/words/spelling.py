"""The form that words are kept in, and how typed text gets there."""

import re
import unicodedata
from dataclasses import dataclass

from tilewise.errors import TilewiseError, quoted
from tilewise.messages import say, say_count
from tilewise.words.hangul import Hangul, split_syllables

MIN_LENGTH, MAX_LENGTH = 3, 10
EQUATION = r"[0-9+*/-]{1,9}=[0-9+*/-]{1,9}"
"""The form of a guess in a game of equations, true or not. It holds signs that elsewhere part words and rows."""

_VARIATION_SELECTORS = (0x180B, 0x180C, 0x180D, 0x180F, *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_PLAIN = _FULL_WIDTH | dict.fromkeys(_VARIATION_SELECTORS)
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")
_OPERATORS = str.maketrans("\u00d7\u00f7\u2212", "*/-")
_SPACED_OPERATOR = re.compile(r"(?<=\d) ([-+*/=]) (?=\d)")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
_FINAL_FORMS = {"σ": "ς"} | {usual: final for final, usual in _HEBREW_FINALS.items()}
_LAST_LETTER = re.compile(rf"(?<=[^\W\da-z]{{2}})[{''.join(_FINAL_FORMS)}]\b")


@dataclass(frozen=True)
class Spelling:
    """How a list writes its words, and so how all that a player types is read.

    With `fold`, accented letters become plain ones, but for those in `keep`. With `dotless`, I is the capital of ı,
    as in Turkish. With `ligatures`, œ is two letters. `hangul` says what a tile of a Korean word holds. With
    `finals`, a Greek or Hebrew word is written with its last letter in the form that it has there. With
    `equations`, the words are sums such as 48-32=16. One that `spells_out` writes ä as ae and ß as ss.
    """

    fold: bool = False
    keep: str = ""
    dotless: bool = False
    ligatures: bool = False
    hangul: Hangul = "syllables"
    finals: bool = False
    equations: bool = False
    spells_out: bool = False

    def check(self, text: str, length: int) -> str:
        """Read a guess that is already spelt, and refuse one of the wrong kind or length."""
        return parse_equation(text, length) if self.equations else parse_word(text, length)

    def show(self, text: str) -> str:
        """Write a word or some letters as on tiles: in upper case, unless that makes two letters of one, as with ß."""
        text = self.written(text.replace("i", "İ") if self.dotless else text)
        return "".join(upper if len(upper := letter.upper()) == 1 else letter for letter in text)

    def written(self, word: str) -> str:
        """Give a word back the last letter that its file had."""
        return _LAST_LETTER.sub(lambda found: _FINAL_FORMS[found[0]], word) if self.finals else word

    def spell(self, text: str) -> str:
        """Give text the form that this list's words are kept in."""
        text = normalize(composed(text).replace("I", "ı") if self.dotless else text)
        if self.equations:
            return _SPACED_OPERATOR.sub(r"\1", text.translate(_OPERATORS))
        if text.isascii():
            return text
        text = text.translate(_SPELT_OUT) if self.spells_out else text
        text = split_syllables(text.translate(_LIGATURES) if self.ligatures else text, self.hangul)
        return (
            "".join(letter if letter in self.keep else _folded(letter) for letter in text)
            if self.fold
            else text
        )


PLAIN_SPELLING = Spelling()
"""That of English."""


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
    return re.findall(rf"{EQUATION}|[^\s,/]+", " ".join(texts))


def is_word(text: str) -> bool:
    """Say whether text is made of letters alone. Marks count, since some scripts write vowels with them."""
    return text.isalpha() or (bool(text) and all(unicodedata.category(char)[0] in "LM" for char in text))


def is_guess(text: str) -> bool:
    """Say whether text has the form of a guess in some game: a word or an equation."""
    return is_word(text) or bool(re.fullmatch(EQUATION, text))


def parse_guess(text: str) -> str:
    """Read a word or an equation, where the game is not known yet."""
    return text if isinstance(text, str) and re.fullmatch(EQUATION, text) else parse_word(text)


def parse_equation(text: str, length: int) -> str:
    """Read an equation, which need not be true."""
    if not isinstance(text, str) or not re.fullmatch(EQUATION, text):
        message = say(
            "{text} is not an equation: use digits, + - * / and one =, as in 48-32=16.",
            text=quoted(str(text)),
        )
    elif len(text) != length:
        message = say(
            "{text} has {count} symbols, but this game has {length}.",
            text=quoted(text),
            count=len(text),
            length=length,
        )
    else:
        return text
    raise TilewiseError("bad_word", message)


def parse_word(text: str, length: int | None = None) -> str:
    """Read a word as a person typed it. It need not be on any list."""
    if not isinstance(text, str):
        message = say("A word must be text, not {value}.", value=repr(text)[:40])
    elif not is_word(word := normalize(text)):
        message = (
            say("{text} is not a word: use letters only, or choose the game nerdle.", text=quoted(text))
            if is_guess(word)
            else say("{text} is not a word: use letters only.", text=quoted(text))
        )
    elif length is not None and len(word) != length:
        message = say_count(
            "{text} has {count} letter, but this game has {length}.",
            "{text} has {count} letters, but this game has {length}.",
            len(word),
            text=quoted(word),
            length=length,
        )
    elif not MIN_LENGTH <= len(word) <= MAX_LENGTH:
        message = say(
            "{text} must have {low} to {high} letters.", text=quoted(word), low=MIN_LENGTH, high=MAX_LENGTH
        )
    else:
        return word
    raise TilewiseError("bad_word", message)
