"""How messages put numbers, letters and lists into words."""

from collections.abc import Iterable

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def percent(chance: float) -> str:
    """Write a chance so that rounding never turns a doubt into a certainty."""
    whole = round(100 * chance)
    if whole == 100 and chance < 1:
        return "over 99%"
    return "under 1%" if whole == 0 and chance > 0 else f"{whole}%"


def fine_percent(chance: float) -> str:
    """Write a chance to a tenth of a percent, so that a small one is not 0% and a large one is not 100%."""
    text = f"{chance:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 1e-12 < chance < 1 - 1e-12 else text


def joined(items: Iterable[str], conjunction: str) -> str:
    """Join items as in "A, B or C"."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def spelt(count: int) -> str:
    """Write a count of letters as a word."""
    return _SMALL_NUMBERS[count]
