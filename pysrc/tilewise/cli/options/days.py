"""The day of a puzzle, as an option."""

from argparse import ArgumentTypeError
from datetime import date

from tilewise.errors import TilewiseError
from tilewise.words.days import parse_day


def puzzle_day(text: str) -> date:
    """Read an option's day: `today`, a date with its year first, or a puzzle's number."""
    try:
        return parse_day(text)
    except TilewiseError as error:
        raise ArgumentTypeError(error.message.removesuffix(".")) from None


def puzzle_date(text: str) -> str:
    """Read an option's day into the form that the setting `date` and a link hold."""
    return str(puzzle_day(text))
