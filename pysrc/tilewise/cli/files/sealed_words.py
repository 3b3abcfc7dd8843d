"""Fetch the days' answers, and keep them sealed in a file."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from tilewise.api import TilewiseError
from tilewise.cli.files.saving import data_folder, write_atomically
from tilewise.cli.network.endpoint import fetch_answer
from tilewise.cli.terminal.output import warn
from tilewise.cli.terminal.progress import progress
from tilewise.formats.sealed_words import FILE_NAME, format_sealed, read_sealed, sealed_word


def saved_sealed_path() -> Path:
    """Return where the user's sealed words are kept."""
    return data_folder() / FILE_NAME


def read_saved(path: Path) -> dict[date, str]:
    """Read a file of sealed words that may not exist yet."""
    return read_sealed(path) if path.exists() else {}


def save(path: Path, words: Mapping[date, str]) -> None:
    """Replace a file of sealed words."""
    write_atomically(path, format_sealed(words))


def word_of(day: date, source: str) -> str:
    """Return a day's sealed word. If there is none yet, fetch it, and seal it for the next time."""
    path = saved_sealed_path()
    if word := sealed_word(day) or read_saved(path).get(day):
        return word
    with progress("Fetching"):
        word = fetch_answer(source, day)
    try:
        save(path, read_saved(path) | {day: word})
    except TilewiseError as error:
        warn(f"{error.message} The word will be fetched again next time.")
    return word
