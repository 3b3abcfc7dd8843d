"""The day of a puzzle."""

from argparse import ArgumentTypeError
from datetime import UTC, date, datetime, timedelta

from tilewise.errors import quoted
from tilewise.lists.history import FIRST_DAY
from tilewise.lists.spelling import normalize

_EARLIEST_ZONE = timedelta(hours=14)


def now() -> datetime:
    """Return this moment, in UTC."""
    return datetime.now(UTC)


def newest_day() -> date:
    """Return the latest day that has begun somewhere."""
    return (now() + _EARLIEST_ZONE).date()


def today() -> date:
    """Return the date where the player is, which is what the game goes by."""
    return now().astimezone().date()


def puzzle_day(text: str) -> date:
    """Read an option's day: `today`, or a date with its year first."""
    try:
        day = _date(normalize(text))
    except (ValueError, OverflowError):
        message = f"{quoted(text)} is not a date such as 2025-10-31"
        raise ArgumentTypeError(message) from None
    if day < FIRST_DAY:
        message = f"{quoted(text)} is before the first puzzle, of {FIRST_DAY}"
        raise ArgumentTypeError(message)
    return day


def _date(text: str) -> date:
    if text == "today":
        return today()
    if text.isdecimal():
        return date.fromisoformat(text)
    year, month, day = map(int, text.replace("/", "-").split("-"))
    return date(year, month, day)
