"""Cut a chat's text into messages, by the head that its app puts before each: the sender, and mostly the time.

The layout is chosen once for the whole chat. So a remark that looks like another app's head stays a remark.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tilewise.formats.grids.headings import MONTHS, headings_in, names_a_game
from tilewise.formats.grids.tiles import TILE


class ChatMessage(NamedTuple):
    """One message. `time` is as the app wrote it, and the sender is None if the chat does not show one."""

    sender: str | None
    time: str
    text: str
    forwarded: bool = False


class _Layout(NamedTuple):
    """`head` matches from the start of a line, with the groups `name` and `time`.

    `weight` says how unlikely talk is to look like a head. The `loose` heads can, so each of those is checked against
    the rest. At least `least` messages must have a result.
    """

    head: str
    weight: int = 3
    loose: bool = False
    least: int = 1


class _Head(NamedTuple):
    start: int
    end: int
    name: str | None
    time: str


_MONTH = rf"(?i:{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
_DATE = (
    r"(?:\d{1,4}[-/.年년] ?\d\d?[-/.月월] ?\d{1,4}+|\d\d?/\d\d?+"
    r"|\d\d?\.? (?:de )?[^\W\d]{3,10}\.? (?:de )?20\d\d"
    rf"|{_MONTH} \d\d?+(?:st|nd|rd|th)?(?:,? \d{{4}})?"
    rf"|\d\d?[-. ]{{1,2}}{_MONTH}(?:[-, ]{{1,2}}(?:\d{{4}}|\d\d(?![:.\d])))?)"
)
_CLOCK = r"\d\d?(?:[:.]| h )\d\d(?:[:.]\d\d)?+"
_NOON = r"(?: ?[AaPp]\.? ?[Mm]\.?)"
_TIME = rf"{_CLOCK}{_NOON}?+"
# What each country's phones write among the digits: "klo", "à", "г.", "da manhã", "上午".
_WORDS = r"[^\d\n:\[\]]{0,16}?"
_STAMP = rf"(?:{_DATE}{_WORDS}{_CLOCK}|{_CLOCK}{_WORDS}{_DATE}){_WORDS}"
_USUAL_TIME = re.compile(rf"(?:(?:Today|Yesterday) at |{_DATE},? )?{_TIME}")
_BRACKETED = rf"\[\s{{0,2}}(?P<time>(?=[^\n\]]{{0,40}}?{_CLOCK})[^\n\]]{{4,60}})\s{{0,2}}\]"
_NO_ROW = r"(?![⬛⬜🟥-🟫]{3}|\s)"
_NAME = rf"{_NO_ROW}(?P<name>[^\n]{{1,80}}?)"
_CAPITAL_WORD = r"(?!Today|Yesterday)[^\W\da-z_][^\W\d]{0,20}"
_CAPITALISED = (
    rf"(?P<name>{_CAPITAL_WORD}(?:[ '’.-]{{1,2}}{_CAPITAL_WORD}){{0,2}}\.?(?: [^\x00-\u2025\w]{{1,8}})?)"
)
_COLON = r" ?[:：](?=\s|$|[^\W\d_]+ #?\d)"
_END = r"[ \t]*$"
_BADGES = (
    r"(?:\s{1,6}(?:Role icon,[^\n]{1,60}?|APP|BOT|OP|Verified (?:App|Bot)"
    r"|\[[^\n\]]{1,4}\],?(?:\s{1,4}Server Tag: \S{1,4}(?:\n{1,2}\S{1,4}$)?)?)){0,4}"
)
_DISCORD_TIME = rf"(?P<time>[^\d\n]{{0,24}}(?:{_DATE}{_WORDS})?{_CLOCK}[^\d\n]{{0,6}}?|{_DATE}){_END}"
_SLACK_TIME = (
    rf"\[?(?P<time>(?:\w{{1,12}} (?:\w{{1,4}},? ){{0,2}}at )?{_TIME}|\d\d? \w{{3,7}} ago|Just now)\]?{_END}"
)
_SLACK_STATUS = r"(?:\s{0,2}:[\w+-]{1,40}:|\n{1,2}[^\w\s]{1,4}(?= ))?(?:\s{1,2}APP)?"
_BEFORE_RESULT = r"(?=[*_#]{0,3}(?:Archive .{0,30}\n)?[^\W\d_][^\n/]{2,40}\d/\d|[^\W\d_][^\n/]{2,40}X/\d)"

# Of two layouts that fit equally well, the earlier is taken. A new app is one more row.
_LAYOUTS = {
    "WhatsApp on Android": _Layout(rf"(?P<time>{_STAMP})(?: [-–] |: )(?:{_NAME}{_COLON})?"),
    "Telegram": _Layout(rf"{_NAME}, {_BRACKETED}:?{_END}"),
    "iMessage": _Layout(
        rf"(?P<time>{_DATE}[, ]{{1,3}}(?:at )?{_TIME})(?: \([^\n]{{1,120}}\))?{_END}\s{{1,12}}"
        rf"(?![^\n]{{0,60}}\d:\d\d){_NAME}{_END}"
    ),
    "Discord": _Layout(rf"(?:{_NAME}{_BADGES}\s{{0,6}})?—\s{{0,6}}{_DISCORD_TIME}", loose=True),
    "WhatsApp on iPhone, copied WhatsApp and compact Discord": _Layout(
        rf"{_BRACKETED}(?:\s{{0,2}}[^\n:]{{0,32}}\d{{4}}[^\d\n]{{1,5}}{_TIME})?\s{{0,4}}(?:APP\s)?{_NAME}{_BADGES}\n{{0,2}}{_COLON}"
    ),
    "DiscordChatExporter": _Layout(rf"{_BRACKETED} ?(?![^\n]*:(?:\s|$)){_NAME}{_END}"),
    "Slack": _Layout(
        rf"(?!{_TIME}$){_NAME}{_SLACK_STATUS}(?: ?\n{{1,2}}[ \t]{{1,8}}| {{2,8}}|\t| (?=\[)){_SLACK_TIME}",
        loose=True,
    ),
    "KakaoTalk": _Layout(rf"\[{_NAME}\] {_BRACKETED} "),
    "Signal, by sigtop": _Layout(rf"From: {_NAME}\nType: \w+\nSent: (?P<time>[^\n]{{1,60}})"),
    "a log": _Layout(
        rf"(?P<time>(?:{_DATE}[, T]{{1,3}})?{_TIME})\]?[,\t ]{{0,3}}(?:- )?<?{_NAME}(?:{_COLON}|> |\t)",
        weight=2,
    ),
    "Telegram on a Mac": _Layout(rf"> {_NAME}:{_END}(?!\n>)(?P<time>)", weight=2),
    "plain lines": _Layout(
        rf"(?:[-•*] )?{_NO_ROW}(?![>\[])(?P<name>[^\n:]{{1,40}}?)"
        rf"(?P<time> [(\[][^\n)\]]{{0,24}}{_TIME}[)\]]|)(?::\*\*|{_COLON})",
        weight=1,
        loose=True,
    ),
    "IRC": _Layout(r"<(?P<name>[^\n<>]{1,40})> (?P<time>)", weight=1),
    "Discord with no dash, and Google Chat": _Layout(
        rf"{_NAME}(?:(?: - | )?(?=(?:Today|Yesterday) at )|(?: - | )(?=\d\d?/\d\d?/)|, (?:[A-Z][a-z]{{2,8}} )??)"
        rf"(?P<time>{_USUAL_TIME.pattern}){_END}",
        weight=1,
        loose=True,
        least=2,
    ),
    "a name and a time": _Layout(
        rf"{_CAPITALISED}{_SLACK_STATUS}(?: - |\s{{1,2}})(?P<time>{_USUAL_TIME.pattern}){_END}",
        weight=1,
        loose=True,
        least=2,
    ),
    "a name alone": _Layout(
        rf"{_CAPITALISED}(?: [-–—] | ?\n\n?){_BEFORE_RESULT}(?P<time>)", weight=1, loose=True, least=2
    ),
}
# Words that label a remark, as in "Hint: a double letter", and that are nobody's name.
_LABEL = re.compile(
    r"\b(?:hints?|clues?|tips?|spoilers?|notes?|p\.?p?\.?s|nb|btw|fyi|edit|update|warning|reminder|question|answer"
    r"|scores?|results?|streak|guess(?:es)?|words?|starter|opener|stats|skill|luck|time|today|yesterday|tomorrow"
    r"|my|mine|here|this|also|anyway|finally|phew|wow|ugh|fact|re|subject|link|guild|channel|https?)\b|^(?:from|to|sent|date|type)$"
    r"|\d/\d|X/\d",
    re.IGNORECASE,
)
_NOT_OF_THE_NAME = re.compile(r"^[~*\s]+|\*\*$| \(pinned\)$| in reply to .*")
_A_RESULT = re.compile(r"[\dX]/\d\b(?!/)|[⬛⬜🟥-🟫]{3}|\u20e3")
_SAMPLES, _SAMPLE_BEFORE, _SAMPLE_AFTER = 3, 1_000, 7_000


def messages_in(text: str) -> Iterator[ChatMessage]:
    """Yield the messages of a text. If no layout fits it, it is one message with no sender."""
    text = "\n" + text
    layout = _layout_of(text)
    sender, time, start = None, "", 0
    for head in _heads(text, layout) if layout else ():
        yield ChatMessage(sender, time, text[start : head.start])
        sender, time, start = head.name, head.time, head.end
    yield ChatMessage(sender, time, text[start:])


def ends_with_head(text: str) -> bool:
    """Say whether a text ends with a dated head, as it does before a message that was copied from another chat."""
    text = "\n" + text.rstrip()[-200:]
    heads = (head for layout in _LAYOUTS.values() if layout.weight > 1 for head in _matches(text, layout))
    return any(head.name and head.end == len(text) and re.search(_DATE, head.time) for head in heads)


def tidy_name(name: str) -> str | None:
    """Take off what apps add, such as WhatsApp's tilde before someone who is not a contact."""
    return _NOT_OF_THE_NAME.sub("", " ".join(name.split())) or None


def _layout_of(text: str) -> _Layout | None:
    """Choose the layout that best gives each result a message and a sender of its own."""
    samples = [(sample, _results(sample)) for sample in _samples(text)]
    fits = {layout: sum(_fit(layout, *each) for each in samples) for layout in _LAYOUTS.values()}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > 0 else None


def _samples(text: str) -> list[str]:
    """Return a short text whole, and of a long one a few stretches that have results."""
    if len(text) <= _SAMPLES * _SAMPLE_AFTER:
        return [text]
    found = (_A_RESULT.search(text, len(text) * part // _SAMPLES) for part in range(_SAMPLES))
    starts = {each.start() for each in found if each}
    return [text[max(0, start - _SAMPLE_BEFORE) : start + _SAMPLE_AFTER] for start in starts]


def _results(text: str) -> list[tuple[int, object, str]]:
    """Return where each result ends, its puzzle and its score. If none has a heading, they are the grids."""
    found = headings_in(text)
    named = [each for each in found if each.heading.title.name] or found
    if not named:
        return [
            (grid.end(), grid.end(), "") for grid in re.finditer(r"(?:[⬛⬜🟥-🟫]\ufe0f?\s{0,2}){3,}", text)
        ]
    return [(end, end if each.number is None else each[:2], each.score) for _start, end, each in named]


def _fit(layout: _Layout, text: str, results: list[tuple[int, object, str]]) -> int:
    """Count the messages that have a result, less the results that have no sender or that contradict their sender."""
    heads = list(_heads(text, layout))
    starts = [head.start for head in heads]
    bearing, misplaced = set(), 0
    scores: dict[object, str] = {}
    for end, puzzle, score in results:
        place = bisect_right(starts, end - 1) - 1
        if place < 0 or heads[place].name is None:
            misplaced += 1
        elif end > heads[place].end:
            bearing.add(place)
            misplaced += scores.setdefault((heads[place].name, puzzle), score) != score
    if layout.weight == 1 and len(bearing) < max(layout.least, 2 if len(results) > 2 else 1):
        return 0
    if layout is _LAYOUTS["a name alone"] and len(bearing) < len(results):
        return 0
    return layout.weight * len(bearing) - misplaced


def _matches(text: str, layout: _Layout) -> Iterator[_Head]:
    tidied = lru_cache(None)(tidy_name)
    for found in re.finditer(rf"\n[ \t]{{0,8}}+{layout.head}", text, re.MULTILINE):
        name, time = found.group("name", "time")
        yield _Head(found.start(), found.end(), tidied(name) if name else None, time)


def _heads(text: str, layout: _Layout) -> Iterator[_Head]:
    """A loose head counts if its name starts a result somewhere, or if it is written as the heads of such names are."""
    if not layout.loose:
        yield from _matches(text, layout)
        return
    heads = [head for head in _matches(text, layout) if head.time or _could_be_a_name(head.name or "")]
    players: set[str | None] = set()
    for head in heads:
        if head.name not in players and _starts_result(text, head):
            players.add(head.name)
    forms = {_form(head) for head in heads if head.name in players}
    turns, last = Counter(head.name for head in heads), None
    for head in heads:
        if _USUAL_TIME.fullmatch(head.time):
            is_head = head.name in players or not _splits_result(text, head)
        elif head.name in players:
            # "Lunch — tomorrow at 12:30" can open a message, but then the head above it would have no message.
            is_head = not (
                head.time and turns[head.name] == 1 and last and not text[last.end : head.start].strip()
            )
        else:
            is_head = (not forms or _form(head) in forms) and not _splits_result(text, head)
        if is_head:
            last = head
            yield head


@lru_cache(256)
def _could_be_a_name(label: str) -> bool:
    is_remark = _LABEL.search(label) and not re.search(r"\d\d/\d", label)
    return bool(label) and not is_remark and len(label.split()) <= 5 and not names_a_game(label)


def _starts_result(text: str, head: _Head) -> bool:
    line = text[head.end : head.end + 200].lstrip().partition("\n")[0]
    return any(found.heading.title.name for found in headings_in(line))


def _splits_result(text: str, head: _Head) -> bool:
    """Say whether a line stands between a heading and its grid."""
    below = text[head.end : head.end + 200].partition("\n")[2].lstrip()
    if not TILE.match(below):
        return False
    above = text[max(0, head.start - 200) : head.start].rstrip().rpartition("\n")[2]
    return bool(headings_in(above)) and not TILE.search(above[-3:])


def _form(head: _Head) -> object:
    """How a head is written: the words of its time, or else whether its name has capitals."""
    if head.time:
        return _words_of_time(head.time)
    return not any(word[0].islower() for word in (head.name or "").split())


@lru_cache(256)
def _words_of_time(time: str) -> str:
    return re.sub(rf"{_NOON}|[\W\d]", "", time)
