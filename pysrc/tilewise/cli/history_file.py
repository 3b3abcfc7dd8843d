"""The history that `tilewise history update` keeps in the user's data folder."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from tilewise.errors import TilewiseError
from tilewise.rules.history import read_history
from tilewise.rules.lists import use_history


def data_folder() -> Path:
    """Return the folder of the user's own data, which `TILEWISE_DATA` can name."""
    return Path(os.environ.get("TILEWISE_DATA") or user_data_path("tilewise", appauthor=False))


def saved_history_path() -> Path:
    """Return where the user's history is kept."""
    return data_folder() / "history.txt"


def use_saved_history() -> None:
    """Let the `nyt` list know the user's history. A damaged one is no reason to refuse a game."""
    try:
        use_history(read_history(saved_history_path()))
    except FileNotFoundError:
        pass
    except (TilewiseError, OSError) as error:
        print(f"Warning: your saved history was not used. {error}", file=sys.stderr)
