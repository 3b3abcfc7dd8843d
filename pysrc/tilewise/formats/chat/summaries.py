"""The summary that Discord's own Wordle app posts each day. It has no puzzle number, so that comes from its date.

Your group is on a 20 day streak! 🔥 Here are yesterday's results:
👑 2/6: @Cy
3/6: @Ann @Bo
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

from tilewise.formats.chat.layouts import ChatMessage
from tilewise.formats.grids.headings import MONTHS, USUAL_LIMIT, WORDLE, Heading, headings_in
from tilewise.messages import say
from tilewise.words.days import FIRST_DAY, newest_day, puzzle_number, today

SCORE_LINE = re.compile(r"^[ \t*]*(?:(?:👑|:crown:)\s{0,3})?([1-6X])/6[*]*:[* ]*\s?(<?@.*)", re.MULTILINE)

_STREAK = re.compile(r"(\d{1,5})[ -]day streak")
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*"
_DATES = (
    r"(?P<year>\d{4})[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)",
    r"(?P<first>\d\d?)[-/.] ?(?P<second>\d\d?)[-/.] ?(?P<year>\d{4}|\d\d)",
    rf"(?P<day>\d\d?)[-. ]+{_MONTH}[-., ]+(?P<year>\d{{4}}|\d\d)",
    rf"{_MONTH}\.? (?P<day>\d\d?),? (?P<year>\d{{4}})",
)
_YESTERDAY = re.compile(
    r"yesterday|gestern|hier|ayer|ontem|ieri|gisteren|i ?går|dün|wczoraj|вчера|昨|어제", re.IGNORECASE
)
_COMPARED = 200
_IMPOSSIBLE = 10**9


def is_summary(text: str) -> bool:
    """Say whether a message lists players under their scores."""
    return "@" in text and "/6" in text and SCORE_LINE.search(text) is not None


def scores_in(text: str, number: int | None) -> Iterator[tuple[str, Heading]]:
    """Yield each player that a summary names, with their score."""
    for score, players in SCORE_LINE.findall(text):
        guesses = None if score == "X" else int(score)
        heading = Heading(
            WORDLE, number, score=f"{score}/6", guesses=guesses, lost=not guesses, limit=USUAL_LIMIT
        )
        for name in re.split(r"(?:^|\s)<?@", players)[1:]:
            yield name.strip(" ,>"), heading


def puzzle_numbers(
    summaries: Sequence[ChatMessage], chat: Sequence[ChatMessage], notes: list[str]
) -> list[int | None]:
    """Return the puzzle of each summary, and add to `notes` what had to be assumed."""
    day_first = _is_day_first(summaries, chat, notes)
    numbers: list[int | None] = []
    streak_start = None
    for summary in summaries:
        day, streak = _date(summary.time, day_first=day_first), _STREAK.search(summary.text)
        number = None if day is None or day <= FIRST_DAY else puzzle_number(day) - 1
        # "Today at 7:00" does not say when the chat was copied, but the streak counts on from an earlier summary.
        if (
            day is None
            and streak
            and streak_start is not None
            and streak_start + int(streak[1]) > (numbers[-1] or 0)
        ):
            number = streak_start + int(streak[1])
        elif day is None and summary.time:
            number = puzzle_number(today() - timedelta(bool(_YESTERDAY.search(summary.time)))) - 1
            notes.append(
                say("A summary of Discord's Wordle app has no date, so the chat is taken to be copied today.")
            )
        streak_start = number - int(streak[1]) if streak and number is not None else None
        numbers.append(number)
    return numbers


def _is_day_first(summaries: Sequence[ChatMessage], chat: Sequence[ChatMessage], notes: list[str]) -> bool:
    """Tell 03/08 from 08/03 by which order keeps the chat's days together, and near its puzzles' own days."""
    unclear = [
        each.time
        for each in summaries
        if _date(each.time, day_first=True) != _date(each.time, day_first=False)
    ]
    if not unclear:
        return True
    sample = [*chat[:: len(chat) // _COMPARED + 1]], summaries
    day_first, month_first = (
        sum(_misfit(part, day_first=order) for part in sample) for order in (True, False)
    )
    if day_first != month_first:
        return day_first < month_first
    # Those who write the month first also use a clock of twelve hours.
    is_day_first = not re.search("[AP]M", unclear[0])
    day = _date(unclear[0], day_first=is_day_first)
    notes.append(
        say(
            "The date of “{time}” can be read in two ways. It is taken as {day}.",
            time=unclear[0],
            day=str(day),
        )
    )
    return is_day_first


def _misfit(messages: Sequence[ChatMessage], *, day_first: bool) -> int:
    """Count the days by which one order of day and month is out."""
    total, days = 0, []
    for message in messages:
        day = _date(message.time, day_first=day_first)
        if day is None:
            total += _IMPOSSIBLE if _date(message.time, day_first=not day_first) else 0
            continue
        days.append(day)
        numbers = [
            each.number for _, _, each in headings_in(message.text) if each.title == WORDLE and each.number
        ]
        total += max(0, (day - newest_day()).days) + sum(
            abs(number - puzzle_number(day)) for number in numbers
        )
    return total + sum(abs((later - earlier).days) for earlier, later in pairwise(days))


def _date(time: str, *, day_first: bool) -> date | None:
    found = next(filter(None, (re.search(form, time.lower()) for form in _DATES)), None)
    if found is None:
        return None
    parts = found.groupdict()
    if "first" in parts:
        parts |= dict(
            zip(
                ("day", "month") if day_first else ("month", "day"),
                (parts["first"], parts["second"]),
                strict=True,
            )
        )
    month = MONTHS.index(parts["month"]) + 1 if parts["month"] in MONTHS else int(parts["month"])
    with suppress(ValueError):
        return date(2000 + int(parts["year"]) % 100, month, int(parts["day"]))
    return None
