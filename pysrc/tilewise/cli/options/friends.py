"""The option `--friends`: other players' share grids for the same answer."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tilewise.cli.files.reading import paste_in, read_bytes
from tilewise.cli.terminal.output import warn
from tilewise.errors import TilewiseError, counted
from tilewise.formats.grids import MAX_PASTE_BYTES, Grid, Paste, read_paste
from tilewise.game.game import Game

# UTF-32 takes up to four times the bytes, and the limit is on the text.
_MAX_FILE_BYTES = 4 * MAX_PASTE_BYTES + 4


def add_friends_option(parser: ArgumentParser) -> None:
    """Add friends' grids."""
    about = "friends' share grids for the same puzzle: a file, - for standard input, or the text itself"
    parser.add_argument("--friends", action="append", metavar="GRIDS", help=about)


def with_friends(game: Game, args: Namespace) -> Game:
    """Keep only the answers that can give every pattern of the friends' grids."""
    grids = [grid for source in vars(args).get("friends") or () for grid in _grids(source)]
    if len(numbers := sorted({grid.number for grid in grids if grid.number is not None})) > 1:
        message = f"The grids are of puzzles {numbers[0]:,} and {numbers[-1]:,}: give only those of yours."
        raise TilewiseError("bad_grid", message)
    patterns = tuple(dict.fromkeys(pattern for grid in grids for pattern in grid.patterns))
    if other := next((len(pattern) for pattern in patterns if len(pattern) != game.words.length), None):
        width = counted(other, "tile")
        message = f"A friend's grid has {width} a row, but this game has {game.words.length} letters."
        raise TilewiseError("bad_grid", message)
    return replace(game, friends=patterns) if patterns else game


def paste_from(source: str) -> Paste:
    """Read the grids of a file, of standard input for `-`, or of the text itself."""
    # Unlike `Path.exists`, this takes a text that is too long to be a name.
    if not os.path.exists(source) and (not source.isascii() or "square:" in source):  # noqa: PTH110
        return read_paste(source)
    return paste_in(read_bytes(source, _MAX_FILE_BYTES))


def _grids(source: str) -> tuple[Grid, ...]:
    paste = paste_from(source)
    for note in paste.notes:
        warn(note)
    return paste.grids
