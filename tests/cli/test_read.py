import json
import struct
import zlib
from random import Random

import numpy as np
import pytest
from PIL import Image

from tests.formats.picture.boards import ROWS, board, covered, saved
from tilewise.cli.files.pictures import decode_picture

GRID = "Wordle 1,109 2/6*\n\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩\n"
GRID_JSON = {"patterns": ["00001", "22222"], "number": 1109, "hard": True, "name": None, "game": "Wordle"}


@pytest.fixture
def read(cli, tmp_path):
    def run(data, *options):
        (tmp_path / "file.jpg").write_bytes(data)
        return cli("read", tmp_path / "file.jpg", *options)

    return run


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(board().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def see_through():
    pixels = np.array(board().convert("RGBA"))
    pixels[(pixels[..., :3] == pixels[0, 0, :3]).all(axis=2)] = (83, 141, 78, 0)
    return saved(Image.fromarray(pixels))


def png(width, height, depth, data):
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(data),
        b"IEND",
    ]
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def deep():
    return png(*board().size, 16, b"".join(b"\0" + line.repeat(2).tobytes() for line in np.asarray(board())))


FILES = {
    **{
        kind: lambda kind=kind: saved(board(), kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
    },
    "palette": lambda: saved(board().quantize(32)),
    "CMYK": lambda: saved(board().convert("CMYK"), "JPEG"),
    "16 bits": deep,
    "EXIF rotation": turned,
    "transparent page": see_through,
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_gives_the_same_rows(read, kind):
    result = read(FILES[kind](), "--json")
    assert (result.status, result.json["rows"]) == (0, ROWS)


def test_16_bit_greys_are_scaled():
    assert decode_picture(saved(Image.fromarray(np.full((1, 1), 0x8000, np.uint16)))).tolist() == [
        [[128] * 3]
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_saved_share_grid_gives_its_patterns(read, encoding):
    assert read(GRID.encode(encoding), "--json").json.items() >= GRID_JSON.items()


def test_standard_input_and_several_grids(cli):
    assert cli("read", "-", "--json", stdin=GRID).json == {
        "file": "-",
        **GRID_JSON,
        "grids": [GRID_JSON],
        "notes": [],
        "scores": [],
        "another_game": False,
    }
    assert cli("read", "-", "--json", stdin=GRID + GRID).json["grids"] == [GRID_JSON] * 2
    assert cli("read", "-", stdin=GRID).out == "Puzzle 1,109, hard mode: 00001 22222\n"


def test_a_bad_file_does_not_stop_the_rest(cli, tmp_path):
    (tmp_path / "good.png").write_bytes(saved(board()))
    names = [str(tmp_path / name) for name in ("gone.png", ".", "good.png")]
    result = cli("read", *names, "--json")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert [line["file"] for line in lines] == names
    assert [line.get("rows") or line["error"]["code"] for line in lines] == ["bad_file", "bad_file", ROWS]
    assert result.status == 1


def test_doubts_go_to_standard_error(read):
    result = read(saved(covered(ROWS, 0, 2)))
    assert result.out.split() == ["CRATE", "02001", "GREEN", "02220", "BREED", "22222"]
    assert "Check the letter of tile 3 in row 1 (A of CRATE)." in result.err


def test_another_length_is_named_and_can_be_asked_for(read):
    picture = saved(board(["planet:012010"]))
    assert "--length 6" in read(picture).err
    assert read(picture, "--length", 6, "--json").json["rows"] == ["planet:012010"]


REFUSED = {
    "empty": (lambda: b"", "bad_file"),
    "binary": (lambda: bytes(range(256)), "bad_file"),
    "prose": (lambda: b"BMX bikes", "no_grid"),
    "cut short": (lambda: saved(board())[:3000], "bad_picture"),
    "blank": (lambda: saved(Image.new("RGB", (50, 50))), "no_board"),
    "25 MB": (lambda: saved(board()).ljust(25_000_001, b"\0"), "too_large"),
    "1 MB of text": (lambda: GRID.encode().ljust(1_000_001), "too_large"),
    "40 megapixels": (lambda: png(8000, 5001, 8, b""), "too_large"),
    "a bomb": (lambda: png(90_000, 90_000, 8, b""), "too_large"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals_name_their_cause(read, case):
    make, code = REFUSED[case]
    result = read(make(), "--json")
    assert (result.status, result.json["error"]["code"]) == (1, code)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_damaged_files_give_rows_or_an_error(read, kind):
    random, whole = Random(kind), saved(board(tile=16), kind)
    for _ in range(6):
        data = bytearray(whole[: random.choice([len(whole), random.randrange(len(whole))])])
        for _ in range(3):
            data[random.randrange(min(len(data), 300))] = random.randrange(256)
        result = read(data, "--json")
        assert ("error" if result.status else "rows") in result.json
