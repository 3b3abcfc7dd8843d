"""The opening book as the page reads it before Python has started."""

from pathlib import Path


def add_book(site: Path) -> None:
    """Write `book/`."""
