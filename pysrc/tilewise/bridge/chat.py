"""A group chat: its tables, and what friends' rows could have been."""

from tilewise.bridge.request import Request
from tilewise.formats.chat.standings import Chat, RowWords, could_have_been, tabulate
from tilewise.formats.grids import read_paste
from tilewise.game.rows import parse_colours


def read(request: Request) -> Chat:
    """Make each day's table and the standings from a `text`. No word is given away."""
    paste = read_paste(request.text("text"))
    return tabulate(paste.grids, paste.notes)


def rows(request: Request) -> tuple[RowWords, ...]:
    """Say what each of one grid's `patterns` could have been, given the `answer`, on the list of `game`."""
    patterns = list(map(parse_colours, request.texts("patterns")))
    return could_have_been(patterns, request.text("answer"), request.game().words)


COMMANDS = {"read": read, "rows": rows}
