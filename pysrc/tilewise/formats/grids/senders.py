"""Cut a pasted chat into messages, by the line that each app puts before one."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

_NOON = r"(?:\s?[AaPp]\.?\s?[Mm]\.?)"
_CLOCK = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?"
_TIME = rf"{_CLOCK}{_NOON}?"
# A time among a date's digits, marks and words, in any order, as each country's phones write it.
_STAMP = r"(?=[^\n\]]{0,32}?\d[:.]\d\d)[^\n\]⬛⬜🟨🟩🟦🟧]{4,48}?"
_DATE = r"\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}"
# A name holds no score such as 4/6, and no tiles.
_NAME = r"(?P<name>(?:(?!\d/\d)[^\n:⬛⬜🟨🟩🟦🟧]){1,60}?)"
_CAPITALISED = r"(?P<name>[^\W\da-z_][^\W\d]{0,20}(?:[ '’.-]{1,2}[^\W\d]{1,20}){0,2}\.?)"
_BEFORE_GRID = r"(?=[*_#]{0,3}(?:Archive .{0,30}\n)?\w{0,20}(?i:dle)\b[^\n/]{0,30}/)"
_GAP = r"(?:\n[ \xa0]+|[ \xa0]{2,8}|\t| (?=\[))"
_DAY_AT = r"(?:\w{1,12} (?:\w{1,4} )?at )?"
_STATUS = r"(?:[ \n]?:[\w+-]{1,40}:)?"

# The first app whose lines occur is taken to be the chat's, since messages can look like another app's lines.
_APPS = {
    "WhatsApp": (
        rf"\[{_STAMP}\] ?{_NAME}:(?=\s|$)",
        rf"(?={_DATE}){_STAMP} [-–] (?:{_NAME}:(?=\s|$))?",
    ),
    "Discord": (
        rf"{_NAME}(?:\n(?:Role icon.{{0,60}}|APP|BOT|OP|\[\w{{1,4}}\],?))*\n? ?— ?{_STAMP}$",
        rf"\[(?=[^\n\]]{{12}}){_STAMP}\] {_NAME}$",
        rf"\[{_TIME}\] ?{_NAME}:(?=\s|$)",
    ),
    "Telegram": (rf"{_NAME}, \[{_STAMP}\]:?$",),
    "Slack": (
        rf"(?!{_TIME}$){_NAME}{_STATUS}{_GAP}\[?{_DAY_AT}{_TIME}\]?$",
        rf"{_CAPITALISED}{_STATUS}[ \n](?:(?:Today|Yesterday) at )?{_CLOCK}{_NOON}$",
    ),
    "plain text": (
        rf"(?:{_TIME} )?<{_NAME}>",
        rf"(?:{_TIME} )?{_NAME}:(?=\s|$|{_BEFORE_GRID})",
        rf"{_CAPITALISED}(?: [-–—] |\n\n?){_BEFORE_GRID}",
    ),
}
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def messages(text: str) -> Iterator[tuple[str | None, str]]:
    """Yield each sender's name with what they wrote, up to the next sender. Text before any has no name."""
    for name, parts in groupby(_parts(_INVISIBLE.sub("", text)), itemgetter(0)):
        yield name, "\n".join(part for _name, part in parts)


def _parts(text: str) -> Iterator[tuple[str | None, str]]:
    name, start = None, 0
    for found in _sender_lines(text):
        if found.start() >= start:
            yield name, text[start : found.start()]
            name, start = _tidy(found["name"]), found.end()
    yield name, text[start:]


def _sender_lines(text: str) -> list[re.Match[str]]:
    for forms in _APPS.values():
        found = [line for form in forms for line in re.finditer(f"^{form}", text, re.MULTILINE)]
        if found:
            return sorted(found, key=re.Match.start)
    return []


def _tidy(name: str | None) -> str | None:
    """WhatsApp puts a tilde before the name of someone who is not a contact, and a quotation has a mark."""
    return " ".join((name or "").split()).lstrip("~> ") or None
