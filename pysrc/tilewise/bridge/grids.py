"""Reading pasted share grids."""

from tilewise.bridge.request import Request
from tilewise.formats.grids import Paste, read_paste


def read(request: Request) -> Paste:
    """Find every grid in a text."""
    return read_paste(request.text("text"))


COMMANDS = {"read": read}
