import json

import pytest

from tests.formats.picture.boards import ROWS, board
from tilewise.bridge import handle


def ask(data, width, height):
    return json.loads(handle(json.dumps({"command": "picture.read", "width": width, "height": height}), data))


def test_pixels_become_rows():
    image = board().convert("RGBA")
    result = ask(image.tobytes(), *image.size)["result"]
    assert result.pop("boxes") == [pytest.approx([40, 87, 371, 283], abs=2)]
    assert result.pop("transform") == [1, 0, 0, 1, 0, 0]
    assert result == {"rows": ROWS, "doubtful": [], "warnings": []}


@pytest.mark.parametrize(
    ("data", "width", "height", "code"),
    [
        (None, 2, 2, "bad_request"),
        (bytes(12), 2, 2, "bad_request"),
        (b"", 0, 2**53, "bad_picture"),
        (b"", 8000, 5001, "too_large"),
        (bytes(16), 2, 2, "no_board"),
    ],
)
def test_bad_pixels_are_refused(data, width, height, code):
    assert ask(data, width, height)["error"]["code"] == code
