"""When the page gets each data file. Patterns are paths inside the package.

A file that is in no table here is stored for offline use, and handed to Python when it asks.
"""

from collections.abc import Iterable
from fnmatch import fnmatchcase

NEEDED_FIRST = (
    "wordlists/guesses.txt",
    "wordlists/guesses-scores.txt",
    "wordlists/original-answers.txt",
    "wordlists/past-answers.txt",
    "wordlists/history.txt",
    "wordlists/books/nyt.json",
    "wordlists/books/nyt-everyday.json",
)
"""The first move reads these, so they are fetched beside the runtime."""

DAILY = ("wordlists/history.txt", "wordlists/books/nyt*", "wordlists/sealed.json")
"""These change every day. A memory snapshot is made without them, so it can hold nothing stale."""

ON_DEMAND = (
    "wordlists/definitions-[4678].txt",
    "wordlists/languages/*",
    "fonts/fraunces-extra.woff2",
    "icons/preview.png",
    "locale/*",
)
"""Few players need these, so they are stored for offline use only once they have been used."""


def matches(name: str, patterns: Iterable[str]) -> bool:
    """Say whether a path fits one of some patterns, in which `*` also spans folders."""
    return any(fnmatchcase(name, pattern) for pattern in patterns)
