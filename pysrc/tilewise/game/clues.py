"""Clues without rows: grey letters, greens such as `e4, r5`, and yellows such as `r12, e35, f3`.

A yellow letter is in the word but in none of its listed slots. A letter that is grey and also green or yellow
has no further copies: it has as many as it has green slots, or one if it has none.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from tilewise.errors import TilewiseError, quoted
from tilewise.game.constraints import Constraints, Places, row_constraints
from tilewise.game.contradictions import first_contradiction
from tilewise.game.rows import Row
from tilewise.messages import say
from tilewise.words.spelling import MAX_LENGTH, PLAIN_SPELLING, Spelling, is_word

Clue: TypeAlias = str | tuple[str, tuple[int, ...]]
"""Text as a person typed it, or some letters with their slots, counted from 1."""

MAX_CLUE_TEXT = 1000
_SEPARATORS = " \t\r\n\u00a0,;:=./|&+-_?*@()[]{}'\"‘’“”、"
_BLANKS = "._-?*"


def parse_clues(
    length: int,
    spelling: Spelling = PLAIN_SPELLING,
    *,
    gray: Sequence[Clue] = "",
    green: Sequence[Clue] = "",
    yellow: Sequence[Clue] = "",
    rows: Iterable[Row] = (),
) -> Constraints | None:
    """Read clues. If they contradict themselves or the `rows`, the error says how."""
    present, yellows = _letters_and_places(yellow, length, spelling, say("{term.yellow} clue"))
    absent = parse_letters(gray, spelling, say("{term.grey} letters"))
    greens = parse_places(green, length, spelling, say("{term.green} clue"))
    least = Counter(letter for _, letter in greens) | Counter(present)
    most = tuple((letter, least[letter]) for letter in absent)
    clues = Constraints(greens, yellows, "".join(least.elements()), most)
    if not clues:
        return None
    played = [row_constraints(row) for row in rows if len(row.pattern) == len(row.guess) == length]
    if contradiction := first_contradiction(clues, played, length, spelling):
        raise TilewiseError("contradiction", contradiction)
    return clues


def write_clues(clues: Constraints) -> dict[str, str]:
    """Return the settings `gray`, `green` and `yellow`, as a link holds them."""
    green = [f"{letter}{slot + 1}" for slot, letter in clues.at]
    unplaced = sorted(set(clues.least) - {letter for _, letter in (*clues.at, *clues.not_at)})
    yellow = [*(f"{letter}{slot + 1}" for slot, letter in clues.not_at), *unplaced]
    return {"gray": "".join(dict(clues.most)), "green": ",".join(green), "yellow": ",".join(yellow)}


def parse_letters(clues: Sequence[Clue], spelling: Spelling, name: str) -> str:
    """Read a set of letters. `name` says what they are, for messages."""
    text, pairs = _split(clues, spelling, name)
    if any(slots for _, slots in pairs):
        raise TilewiseError("bad_clue", say("The {name} take no slots.", name=name))
    return _letters(text + "".join(letters for letters, _ in pairs), name)


def parse_places(clues: Sequence[Clue], length: int, spelling: Spelling, name: str) -> Places:
    """Read letters with their slots: `e4, r5`, `4e 5r` or `...er`."""
    letters, places = _letters_and_places(clues, length, spelling, name)
    if unplaced := sorted(set(letters) - {letter for _, letter in places}):
        message = say(
            "{letter} in the {name} needs a slot from 1 to {length}, as in {example}.",
            letter=spelling.show(unplaced[0]),
            name=name,
            length=length,
            example=f"{unplaced[0]}2",
        )
        raise TilewiseError("bad_clue", message)
    return places


def _split(
    clues: Sequence[Clue], spelling: Spelling, name: str
) -> tuple[str, list[tuple[str, tuple[int, ...]]]]:
    """Return all the typed text as one, and the letters that came with their slots."""
    text = clues if isinstance(clues, str) else ", ".join(each for each in clues if isinstance(each, str))
    if len(text) > MAX_CLUE_TEXT:
        message = say("The {name} can have at most {limit} characters.", name=name, limit=MAX_CLUE_TEXT)
        raise TilewiseError("too_large", message)
    pairs = [(spelling.spell(each[0]), each[1]) for each in clues if not isinstance(each, str)]
    # Phones turn typed dots and hyphens into an ellipsis and dashes.
    return spelling.spell(text).replace("…", "...").replace("\u2014", "--").replace("\u2013", "-"), pairs


def _letters(text: str, name: str) -> str:
    signs = sorted(set(text) - set(_SEPARATORS))
    if strays := [sign for sign in signs if not is_word(sign)]:
        raise TilewiseError(
            "bad_clue", say("{sign} in the {name} is not a letter.", sign=quoted(strays[0]), name=name)
        )
    return "".join(signs)


def _letters_and_places(
    clues: Sequence[Clue], length: int, spelling: Spelling, name: str
) -> tuple[str, Places]:
    """Return the letters named, and the slots given for them."""
    text, pairs = _split(clues, spelling, name)
    letters = _letters(re.sub("[0-9]", "", text) + "".join(letters for letters, _ in pairs), name)
    places = _drawn(text, length) or _numbered(text, length, name)
    places |= {
        (slot - 1, letter) for given, slots in pairs for letter in _letters(given, name) for slot in slots
    }
    for slot, letter in sorted(places):
        if not 0 <= slot < length:
            message = say(
                "{letter} in the {name} has slot {slot}, but slots run from 1 to {length}.",
                letter=spelling.show(letter),
                name=name,
                slot=slot + 1,
                length=length,
            )
            raise TilewiseError("bad_clue", message)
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
            message = say("Slot {slot} in the {name} needs a letter, as in e{slot}.", slot=token, name=name)
            raise TilewiseError("bad_clue", message)
        else:
            places.add((int(token) - 1, letter))
    return places
