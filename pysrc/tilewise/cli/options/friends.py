"""The option `--friends`: other players' share grids for the same answer."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from tilewise.api.grids import MAX_FILE_BYTES, Grid, read_grids
from tilewise.cli.files.reading import text_or_file
from tilewise.cli.terminal.output import warn
from tilewise.errors import TilewiseError, counted
from tilewise.game.game import Game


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


def _grids(source: str) -> tuple[Grid, ...]:
    paste = read_grids(text_or_file(source, MAX_FILE_BYTES))
    for note in paste.notes:
        warn(note)
    return paste.grids
