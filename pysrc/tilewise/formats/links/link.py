"""Links: a readable address, or the same fields packed with what a friend should not see at once.

`web/js/features/links/link.js` is the twin of this file.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from tilewise.coach.hints.steps import TOP_LEVEL
from tilewise.errors import TilewiseError
from tilewise.formats.links.address import (
    VERSION,
    Reader,
    format_address,
    format_fields,
    matching,
    parse_address,
    read_fields,
    several,
)
from tilewise.formats.links.packing import newer_link, pack, unpack
from tilewise.game.settings import Settings
from tilewise.messages import say
from tilewise.words.spelling import parse_guess

MAX_LINK = 8192
MAX_CLUE = 100
CARDS = ("vowels", "repeats", "first", "last", "meaning", "nudge", "answer")
"""The cards that a link with hints can offer. The nudge brings the ladder's steps below the answer with it."""

_READABLE = f"v={VERSION}"
_PACKED = re.compile("h(=|%3D)", re.IGNORECASE)
# Control characters and changes of writing direction could make a clue look like more than its text.
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")
_UNESCAPED = frozenset(b"abcdefghijklmnopqrstuvwxyz0123456789")


def read_clue(text: str) -> str:
    """Return the clue that a sender wrote, as one line of text."""
    clue = _GAPS.sub(" ", text).strip()
    if len(clue) > MAX_CLUE:
        message = say("A clue has at most {most} characters, not {length}.", most=MAX_CLUE, length=len(clue))
        raise TilewiseError("too_large", message)
    return clue


def _clue_field(clue: str) -> str:
    """Write a clue's field, or "" for none. Capitals are escaped, since packing would lose them."""
    escaped = (chr(byte) if byte in _UNESCAPED else f"%{byte:02x}" for byte in read_clue(clue).encode())
    return clue and f"clue={''.join(escaped).replace('%20', '+')}"


def _read_cards(text: str) -> tuple[str, ...]:
    """A name that only a later release knows is passed over."""
    names = re.findall("[a-z]+", text)
    return tuple(card for card in CARDS if card in names or not names)


_READERS: dict[str, Reader] = {
    "kind": str,
    "answer": several(parse_guess),
    "level": matching(f"0*[0-{TOP_LEVEL}]", int),
    "day": matching(r"\d{4}-\d\d-\d\d", date.fromisoformat),
    "cards": _read_cards,
    "clue": read_clue,
}


@dataclass(frozen=True)
class Link:
    """A "game" is readable. A "position" has hints up to `level`; "hints" and "practice" hold `answers`.

    `day` is the one on which a link with hints was made, `clue` is its sender's own, and `cards` are those on offer.
    A "review" holds a game's rows, with its `answers` if they are known, and the `day` of its puzzle if it has one.
    """

    kind: Literal["game", "position", "hints", "practice", "review"]
    address: Settings = field(default_factory=Settings)
    answers: tuple[str, ...] = ()
    level: int = 0
    day: date | None = None
    clue: str = ""
    cards: tuple[str, ...] = CARDS


def format_link(link: Link) -> str:
    """Write a link's fragment, with its `#`."""
    _check_answers(link)
    fragment = format_address(link.address)
    if link.kind != "game":
        # Positions are the longest links, so theirs is the kind that goes unwritten.
        kind = link.kind != "position" and link.kind
        cards = link.cards != CARDS and (link.cards or "none")
        extra = {"kind": kind, "answer": link.answers, "level": link.level, "day": link.day, "cards": cards}
        fields = fragment.removeprefix(_READABLE) + "&" + format_fields({k: v for k, v in extra.items() if v})
        fragment = "h=" + pack(f"{fields}&{_clue_field(link.clue)}".strip("&"))
    return "#" + _within_limit(fragment)


def is_link(text: str) -> bool:
    """Say whether text is meant as a link, and not as a row."""
    return bool(re.search(r"#|%23|://|^(h=|v=|rows=[^:]+:)", text.strip(), re.IGNORECASE))


def parse_link(text: str) -> Link:
    """Read a whole link, or its fragment with or without the `#`."""
    fragment = _within_limit(re.split("#" if "#" in text else "%23", text, maxsplit=1)[-1].strip())
    if packed := _PACKED.match(fragment):
        # Mail programs break long lines.
        link = _read_packed(unpack(re.sub(r"(?i)[\s\ufeff]|%20|%0A|%0D", "", fragment[packed.end() :])))
    else:
        link = _read_readable(parse_address(fragment))
    _check_answers(link)
    return link


def _read_packed(fields: str) -> Link:
    extra = read_fields(fields, _READERS)
    if (kind := extra.pop("kind", "position")) not in {"position", "hints", "practice", "review"}:
        raise newer_link()
    return Link(kind, parse_address(f"{_READABLE}&{fields}"), extra.pop("answer", ()), **extra)


def _read_readable(address: Settings) -> Link:
    """The address of a game in progress keeps its answers packed."""
    if not (packed := address.referee or address.secret):
        return Link("game", address)
    hidden, bare = _read_packed(unpack(packed)), replace(address, referee="", secret="")
    return Link(
        "practice" if address.referee else "hints", bare, hidden.answers, clue=hidden.clue, cards=hidden.cards
    )


def _check_answers(link: Link) -> None:
    address = link.address
    if link.kind == "hints" and address.absurdle:
        raise TilewiseError("bad_link", say("Absurdle has no answer that is fixed in advance."))
    if link.kind == "review" and not address.rows:
        raise TilewiseError("bad_link", say("There is nothing to review before the first row."))
    has_answers = link.kind in {"hints", "practice"} or (link.kind == "review" and link.answers)
    wanted = address.boards if has_answers and not address.absurdle else 0
    if link.answers and not wanted:
        raise TilewiseError("bad_link", say("This link needs no answer."))
    if [len(answer) for answer in link.answers] != [address.length] * wanted:
        message = say("This link needs one answer of {length} letters for each board.", length=address.length)
        raise TilewiseError("bad_link", message)


def _within_limit(fragment: str) -> str:
    if len(fragment) > MAX_LINK:
        raise TilewiseError("too_large", say("This link is longer than the limit of 8 KB."))
    return fragment
