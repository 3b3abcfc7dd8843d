"""Share grids that are pasted or saved, and any other text file."""

from tilewise.api import arguments
from tilewise.formats.chat.paste import MAX_PASTE_BYTES, Paste, Score, read_paste
from tilewise.formats.text import decode_text
from tilewise.game.game import Game
from tilewise.game.grid import Grid

__all__ = ["MAX_FILE_BYTES", "Grid", "Paste", "Score", "read_grids", "read_text"]

MAX_FILE_BYTES = 4 * MAX_PASTE_BYTES + 4
"""The limit is on the text, which UTF-32 writes in up to four times the bytes."""


def read_grids(text: str | bytes, game: Game | None = None, *, need_grid: bool = True) -> Paste:
    """Find the share grids in a text, or in the bytes of a file. Of several games, it takes the `game` being played.

    Without `need_grid`, a score alone will do.
    """
    return read_paste(read_text(text), None if game is None else arguments.game_of(game), need_grid=need_grid)


def read_text(file: str | bytes) -> str:
    """Turn the bytes of a text file into its text."""
    content = arguments.content_of("text", file)
    return decode_text(content) if isinstance(content, bytes) else content
