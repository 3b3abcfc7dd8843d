"""A group chat: its tables, and what friends' rows could have been."""

from tilewise.api import chat
from tilewise.bridge.request import Request


def read(request: Request) -> chat.Chat:
    """Make each day's table and the standings from a `text`. No word is given away."""
    return chat.read_chat(request["text"])


def rows(request: Request) -> tuple[chat.RowWords, ...]:
    """Say what each of one grid's `patterns` could have been, given the `answer`, on the list of `game`."""
    return chat.could_have_been(request["patterns"], request["answer"], request.game())


COMMANDS = {"read": read, "rows": rows}
