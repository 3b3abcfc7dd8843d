"""A chat that is damaged, too large or no chat at all gets a clear error."""

import json
import struct
import zipfile
from io import BytesIO
from random import Random

import pytest

from tests.formats.chat.writing import result, telegram
from tilewise import TilewiseError, read_chat
from tilewise.formats.chat.exports import MAX_CHAT_BYTES
from tools.chats import NAMES, WRITERS, group, zipped

ANN = result(3)


def lying_zip():
    """A zip whose directory says that 60 MB of text are ten bytes."""
    content = bytearray(zipped({"chat.txt": " " * 60_000_000}))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 10)
    return bytes(content)


def bzip2_zip():
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("chat.txt", ANN)
    return packed.getvalue()


REFUSED = {
    "talk alone": (lambda: "Ann: hello", "no result in that text"),
    "too long": (lambda: bytes(MAX_CHAT_BYTES + 1), "over 50 MB"),
    "too long once unpacked": (
        lambda: zipped(dict.fromkeys(("a.txt", "b.txt"), " " * 25_000_001)),
        "over 50 MB",
    ),
    "a false size": (lying_zip, "damaged"),
    "another packing": (bzip2_zip, "Unpack it first"),
    "a zip cut short": (lambda: zipped({"chat.txt": ANN})[:-30], "damaged"),
    "a zip of pictures": (lambda: zipped({"a.jpg": ""}), "holds no chat"),
    "JSON cut short": (lambda: json.dumps([telegram("Ann", ANN)])[:-9], "cut short"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_refusals_name_their_cause(make, cause):
    with pytest.raises(TilewiseError, match=cause):
        read_chat(make())


@pytest.mark.parametrize("layout", WRITERS)
def test_a_damaged_file_gives_a_table_or_a_clear_error(layout):
    chance = Random(layout)
    whole = WRITERS[layout](list(group(NAMES[:3], range(1000, 1002), chance)))
    for _ in range(15):
        content = bytearray(whole.encode() if isinstance(whole, str) else whole)
        start = chance.randrange(len(content))
        content[start : start + chance.randrange(9)] = chance.choice(
            [b"", b"null", b'"', b"\n", b"99", b"[]"]
        )
        try:
            assert read_chat(bytes(content)).days
        except TilewiseError as error:
            assert error.code in ("no_grid", "bad_file", "not_text")  # noqa: PT017
