"""Clues without rows: grey letters, greens such as `e4, r5`, and yellows such as `r12, e35, f3`.

A yellow letter is in the word but in none of its listed slots. A letter that is grey and also green or yellow
has no further copies: it has as many as it has green slots, or one if it has none.
"""

import re
from collections import Counter
from collections.abc import Iterable

from tilewise.errors import TilewiseError, quoted
from tilewise.game.constraints import Constraints, Places, row_constraints
from tilewise.game.contradictions import first_clash
from tilewise.game.rows import Row
from tilewise.words.spelling import MAX_LENGTH, capital, is_word, normalize

MAX_CLUE_TEXT = 1000
_SEPARATORS = " \t\r\n\u00a0,;:=./|&+-_?*@()[]{}'\"‘’“”、"
_BLANKS = "._-?*"


def parse_clues(
    length: int, *, gray: str = "", green: str = "", yellow: str = "", rows: Iterable[Row] = ()
) -> Constraints | None:
    """Read clues as people type them. A clash among them, or with `rows`, is an error that names it."""
    present, yellows = _entries(yellow, length, "yellow clue")
    absent, greens = parse_letters(gray, "grey letters"), parse_places(green, length, "green clue")
    least = Counter(letter for _, letter in greens) | Counter(present)
    most = tuple((letter, least[letter]) for letter in absent)
    clues = Constraints(greens, yellows, "".join(least.elements()), most, "the clues")
    if not clues:
        return None
    played = [row_constraints(row) for row in rows if len(row.pattern) == len(row.guess) == length]
    if clash := first_clash(clues, played, length):
        raise TilewiseError("contradiction", clash)
    return clues


def parse_letters(text: str, name: str) -> str:
    """Read a set of letters. `name` says what they are, for messages."""
    signs = {sign for sign in _plain(text, name) if sign not in _SEPARATORS}
    if strays := sorted(sign for sign in signs if not is_word(sign)):
        raise TilewiseError("bad_clue", f"{quoted(strays[0])} in the {name} is not a letter.")
    return "".join(sorted(signs))


def parse_places(text: str, length: int, name: str) -> Places:
    """Read letters with their slots: `e4, r5`, `4e 5r` or `...er`."""
    letters, places = _entries(text, length, name)
    if unplaced := sorted(set(letters) - {letter for _, letter in places}):
        message = (
            f"{capital(unplaced[0])} in the {name} needs a slot from 1 to {length}, as in {unplaced[0]}2."
        )
        raise TilewiseError("bad_clue", message)
    return places


def _plain(text: str, name: str) -> str:
    if len(text) > MAX_CLUE_TEXT:
        raise TilewiseError("too_large", f"The {name} can have at most {MAX_CLUE_TEXT:,} characters.")
    return normalize(text).replace("…", "...").replace("\u2014", "--").replace("\u2013", "-")


def _entries(text: str, length: int, name: str) -> tuple[str, Places]:
    """Return the letters named, and the slots given for them."""
    plain = _plain(text, name)
    letters = parse_letters(re.sub("[0-9]", "", plain), name)
    places = _drawn(plain, length) or _numbered(plain, length, name)
    return letters, tuple(sorted(places))


def _drawn(text: str, length: int) -> set[tuple[int, str]]:
    """Read slots that are drawn, as in `..a.e`, and not numbered."""
    pictures = [text.replace(" ", "")] if len(text.replace(" ", "")) == length else re.split(r"[\s,;]+", text)
    if re.search("[0-9]", text) or not all(
        len(each) == length and set(each) & set(_BLANKS) for each in pictures
    ):
        return set()
    return {(slot, sign) for picture in pictures for slot, sign in enumerate(picture) if is_word(sign)}


def _numbered(text: str, length: int, name: str) -> set[tuple[int, str]]:
    """Give each number to the letter before it or, if the text starts with a number, to the one after it."""
    tokens = [
        token
        for token in re.findall("10|." if length == MAX_LENGTH else ".", text)
        if token not in _SEPARATORS
    ]
    if tokens and tokens[0].isdigit():
        tokens.reverse()
    places, letter = set(), ""
    for token in tokens:
        if not token.isdigit():
            letter = token
        elif not letter:
            raise TilewiseError("bad_clue", f"Slot {token} in the {name} needs a letter, as in e{token}.")
        elif not 1 <= int(token) <= length:
            message = f"{capital(letter)} in the {name} has slot {token}, but slots run from 1 to {length}."
            raise TilewiseError("bad_clue", message)
        else:
            places.add((int(token) - 1, letter))
    return places
