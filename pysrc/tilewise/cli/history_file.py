"""The history that `tilewise history update` keeps in the user's data folder."""

from pathlib import Path

from tilewise.cli.output import warn
from tilewise.cli.saving import data_folder
from tilewise.errors import TilewiseError
from tilewise.lists.english import use_history
from tilewise.lists.history import History, read_history


def saved_history_path() -> Path:
    """Return where the user's history is kept."""
    return data_folder() / "history.txt"


def use_saved_history() -> None:
    """Let the `nyt` list know the user's history. A damaged one is no reason to refuse a game."""
    history = History()
    try:
        history = read_history(saved_history_path())
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (TilewiseError, OSError) as error:
        warn(f"Your saved history was not used. {error}")
    use_history(history)
