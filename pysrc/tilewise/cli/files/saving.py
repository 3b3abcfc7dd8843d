"""Keep files of our own, whole or not at all."""

import os
from pathlib import Path

from platformdirs import user_data_path

from tilewise.api import TilewiseError


def data_folder() -> Path:
    """Return the folder of the user's own data, which `TILEWISE_DATA` can name."""
    return Path(os.environ.get("TILEWISE_DATA") or user_data_path("tilewise", appauthor=False))


def write_atomically(path: Path, text: str) -> None:
    """Replace a file, so that a crash or a full disk leaves the old one as it was."""
    try:
        _replace(path.resolve(), text)
    except OSError as error:
        # The error may name the draft, which means nothing to the user.
        raise TilewiseError("bad_file", f"Cannot save {path}: {error.strerror or error}.") from None


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
