"""A puzzle's day and its number."""

import re
from datetime import UTC, date, datetime, timedelta

from tilewise.errors import TilewiseError, quoted
from tilewise.messages import say
from tilewise.words.spelling import normalize

FIRST_DAY = date(2021, 6, 19)

_EARLIEST_ZONE = timedelta(hours=14)
_NUMBER = re.compile(r"(?:wordle|puzzle|no\.?)?\s*#?(\d{1,5}|\d{1,2}[,.\s]\d{3})")


def now() -> datetime:
    """Return this moment, in UTC."""
    return datetime.now(UTC)


def today() -> date:
    """Return the date where the player is, which is what the game goes by."""
    return now().astimezone().date()


def newest_day() -> date:
    """Return the latest day that has begun somewhere."""
    return (now() + _EARLIEST_ZONE).date()


def puzzle_number(day: date) -> int:
    """Return the number that the game gives to a day's puzzle."""
    return (day - FIRST_DAY).days


def day_numbered(number: int) -> date:
    """Return the day of a puzzle."""
    return FIRST_DAY + timedelta(number)


def parse_day(text: str) -> date:
    """Read a puzzle's day: `today`, a date with its year first, or a puzzle's number such as 1,234."""
    try:
        day = _read(normalize(text))
    except (ValueError, OverflowError):
        message = say("{text} is not a date such as 2025-10-31, or a puzzle's number.", text=quoted(text))
        raise TilewiseError("bad_date", message) from None
    if day < FIRST_DAY:
        message = say("{text} is before the first puzzle, of {first}.", text=quoted(text), first=FIRST_DAY)
        raise TilewiseError("bad_date", message)
    return day


def _read(text: str) -> date:
    if text == "today":
        return today()
    if number := _NUMBER.fullmatch(text):
        return day_numbered(int(re.sub(r"\D", "", number[1])))
    if text.isdecimal():
        return date.fromisoformat(text)
    year, month, day = map(int, re.split("[-/.]", text))
    if year < 1000:
        raise ValueError(text)
    return date(year, month, day)
