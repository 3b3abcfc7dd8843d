"""Reading pasted share grids."""

from tilewise.api.grids import Paste, read_grids
from tilewise.bridge.request import Request


def read(request: Request) -> Paste:
    """Find every grid in a text."""
    return read_grids(request["text"])


COMMANDS = {"read": read}
