"""The history that `tilewise history update` keeps in the user's data folder."""

from pathlib import Path

from tilewise.api import TilewiseError
from tilewise.api.history import History, longest_history, packaged_history
from tilewise.cli.files.saving import data_folder
from tilewise.cli.terminal.output import warn


def saved_history_path() -> Path:
    """Return where the user's history is kept."""
    return data_folder() / "history.txt"


def known_history() -> History:
    """Return all that this user knows. A damaged file is no reason to refuse a game."""
    try:
        return longest_history(saved_history_path())
    except (TilewiseError, OSError) as error:
        warn(f"Your saved history was not used. {error}")
        return packaged_history()
