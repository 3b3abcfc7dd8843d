"""A group chat: its tables, and what friends' rows could have been."""

from collections.abc import Generator

from tilewise.api import chat
from tilewise.bridge.request import Request


def read(request: Request) -> Generator[object, None, chat.Chat]:
    """Make the tables of the chat in the buffer, which is a file or is `pasted` text. No word is given away."""
    data = request.data or b""
    return chat.read_chat.sliced(data.decode(errors="replace") if request["pasted"] else data, request.game())


def rows(request: Request) -> tuple[chat.RowWords, ...]:
    """Say what each of one grid's `patterns` could have been, given the `answer`, on the list of `game`."""
    return chat.could_have_been(request["patterns"], request["answer"], request.game())


COMMANDS = {"read": read, "rows": rows}
