"""Reading pasted share grids."""

from tilewise.api.grids import Paste, read_grids
from tilewise.bridge.request import Request


def read(request: Request) -> Paste:
    """Find the grids and scores in a `text`. Of several games, take those of `game`."""
    return read_grids(request["text"], request.game(), need_grid=False)


COMMANDS = {"read": read}
