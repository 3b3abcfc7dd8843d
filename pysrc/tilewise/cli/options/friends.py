"""The option `--friends`: other players' share grids for the same answer."""

from argparse import ArgumentParser, Namespace

from tilewise.api.grids import MAX_FILE_BYTES, Grid, read_grids
from tilewise.cli.files.reading import text_or_file
from tilewise.cli.terminal.output import warn


def add_friends_option(parser: ArgumentParser) -> None:
    """Add friends' grids."""
    about = "friends' share grids for the same puzzle: a file, - for standard input, or the text itself"
    parser.add_argument("--friends", action="append", metavar="GRIDS", help=about)


def friends_grids(args: Namespace) -> list[Grid]:
    """Read the grids that the option names, if the command has it."""
    return [grid for source in vars(args).get("friends") or () for grid in _grids(source)]


def _grids(source: str) -> tuple[Grid, ...]:
    paste = read_grids(text_or_file(source, MAX_FILE_BYTES))
    for note in paste.notes:
        warn(note)
    return paste.grids
