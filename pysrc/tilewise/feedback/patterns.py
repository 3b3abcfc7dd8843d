"""Patterns: the colours that a guess gets against an answer.

A pattern is written as digits (0 grey, 1 yellow, 2 green). In arrays it is a code: those digits read in base 3.
"""

GREY, YELLOW, GREEN = "012"


def is_all_green(pattern: str) -> bool:
    """Say whether a pattern is that of a win."""
    return set(pattern) == {GREEN}


def encode(pattern: str) -> int:
    """Turn a pattern's digits into its code."""
    return int(pattern, 3)


def decode(code: int, length: int) -> str:
    """Turn a code into the digits of its pattern."""
    return "".join(str(code // 3**power % 3) for power in reversed(range(length)))
