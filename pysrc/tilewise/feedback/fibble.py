"""Fibble: Wordle's colours, but exactly one tile of each row shows one of its two wrong colours. A win is true."""

from tilewise.feedback.patterns import GREEN, GREY, YELLOW
from tilewise.feedback.rule import Feedback
from tilewise.feedback.wordle import pattern_of


def one_tile_away(pattern: str) -> list[str]:
    """Return the truths behind a row, which are also the lies that may be told of it. All green is only itself."""
    if not pattern.strip(GREEN):
        return [pattern]
    changed = (
        pattern[:slot] + other + pattern[slot + 1 :]
        for slot, colour in enumerate(pattern)
        for other in (GREY, YELLOW, GREEN)
        if other != colour
    )
    return [each for each in changed if each.strip(GREEN)]


FIBBLE = Feedback("fibble", pattern_of, one_tile_away, additive=True, certain=False)
