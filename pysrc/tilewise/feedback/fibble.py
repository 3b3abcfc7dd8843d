"""Fibble: Wordle's colours, but in every row except the winning one, exactly one tile shows a wrong colour.

So a guess that is one letter off can show all green.
"""

from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.feedback.rule import Feedback
from tilewise.feedback.wordle import pattern_of


def one_tile_away(pattern: str) -> list[str]:
    """Return the patterns that differ from this one in exactly one tile."""
    return [
        pattern[:slot] + other + pattern[slot + 1 :]
        for slot, colour in enumerate(pattern)
        for other in (GREY, YELLOW, GREEN)
        if other != colour
    ]


FIBBLE = Feedback("fibble", pattern_of, one_tile_away, additive=True, certain=False)
