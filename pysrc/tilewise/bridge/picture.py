"""Screenshots. The browser decodes the file, and sends its pixels as the buffer."""

from tilewise.api import picture
from tilewise.bridge.request import Request


def prepare(_request: Request) -> None:
    """Load the reader and its model, while the page is still choosing or decoding a picture."""
    picture.prepare_reader()


def read(request: Request) -> picture.Reading:
    """Read `width` x `height` RGBA pixels, with the word list of `game`."""
    return picture.read_picture(request.game(), request.data or b"", request["width"], request["height"])


COMMANDS = {"prepare": prepare, "read": read}
