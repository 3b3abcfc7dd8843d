"""The history that `tilewise history update` keeps in the user's data folder."""

from pathlib import Path

from tilewise.cli.files.saving import data_folder
from tilewise.cli.terminal.output import warn
from tilewise.errors import TilewiseError
from tilewise.words.history import History, packaged_history, read_history


def saved_history_path() -> Path:
    """Return where the user's history is kept."""
    return data_folder() / "history.txt"


def longest_history(path: Path) -> History:
    """Return the history in a file, if there is one and it goes further than the packaged one."""
    try:
        return max(packaged_history(), read_history(path), key=lambda history: history.until)
    except (FileNotFoundError, NotADirectoryError):
        return packaged_history()


def known_history() -> History:
    """Return all that this user knows. A damaged file is no reason to refuse a game."""
    try:
        return longest_history(saved_history_path())
    except (TilewiseError, OSError) as error:
        warn(f"Your saved history was not used. {error}")
        return packaged_history()
