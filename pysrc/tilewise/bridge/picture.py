"""The page's command for screenshots. The browser decodes the file, and sends its pixels as the buffer."""

import numpy as np

from tilewise.bridge.request import Request
from tilewise.errors import TilewiseError
from tilewise.formats.picture.model import load_layers
from tilewise.formats.picture.reading import check_size, read_screenshot
from tilewise.formats.picture.result import ReadingJson

_CHANNELS = 4


class PictureJson(ReadingJson):
    box: tuple[int, ...]
    boxes: tuple[tuple[int, ...], ...]
    transform: tuple[float, ...]


def prepare(_request: Request) -> None:
    """Load the reader and its model, while the page is still choosing or decoding a picture."""
    load_layers()


def read(request: Request) -> PictureJson:
    """Read `width` x `height` RGBA pixels, with the word list of `game`."""
    width, height, data = request.count("width"), request.count("height"), request.data or b""
    check_size(width, height)
    if len(data) != width * height * _CHANNELS:
        raise TilewiseError("bad_request", f"The buffer does not hold {width} x {height} RGBA pixels.")
    pixels = np.frombuffer(data, np.uint8).reshape(height, width, _CHANNELS)
    reading = read_screenshot(pixels, request.game().words)
    return {**reading.to_json(), "box": reading.box, "boxes": reading.boxes, "transform": reading.transform}


COMMANDS = {"prepare": prepare, "read": read}
