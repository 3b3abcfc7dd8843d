"""The option `--friends`: other players' share grids for the same answer."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tilewise.cli.files import grids_in, read_bytes
from tilewise.errors import TilewiseError
from tilewise.formats.grids import MAX_PASTE_BYTES, Grid, read_grids
from tilewise.rules.game import Game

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
        message = f"A friend's grid has {other} tiles a row, but this game has {game.words.length} letters."
        raise TilewiseError("bad_grid", message)
    return replace(game, friends=patterns) if patterns else game


def _grids(source: str) -> list[Grid]:
    # Unlike `Path.exists`, this takes a text that is too long to be a name.
    if not os.path.exists(source) and (not source.isascii() or "square:" in source):  # noqa: PTH110
        return read_grids(source)
    return grids_in(read_bytes(source, _MAX_FILE_BYTES))
