"""The written clues to what English words mean, from `clues.txt`."""

from collections.abc import Mapping
from functools import cache

from tilewise.words.data import read_entries


def clue_for(word: str) -> str | None:
    """Return the clue to a lower-case word, if one has been written. It has no full stop."""
    return written_clues().get(word)


@cache
def written_clues() -> Mapping[str, str]:
    """Return every clue, by its word."""
    return read_entries("clues.txt")
