"""Small counts as words."""

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelt(count: int) -> str:
    """Write a count of letters as a word."""
    return _SMALL_NUMBERS[count]
