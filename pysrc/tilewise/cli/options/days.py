"""The day of a puzzle, as an option."""

from argparse import ArgumentTypeError
from datetime import date

from tilewise.api import TilewiseError, arguments, quoted


def day_option(text: str) -> date:
    """Read an option's day: `today`, a date with its year first, or a puzzle's number."""
    try:
        return arguments.day_of(text)
    except TilewiseError:
        message = (
            f"{quoted(text)} is not a date such as 2025-10-31 or a puzzle's number, from the first puzzle on"
        )
        raise ArgumentTypeError(message) from None


def date_option(text: str) -> str:
    """Read an option's day into the form that the setting `date` and a link hold."""
    return str(day_option(text))
