"""Real screenshots are not ours to publish, so they are read from beside the checkout, if they are there."""

from pathlib import Path

import pytest
from PIL import Image

from tests.formats.picture.boards import read, refusal, reported, rows_of
from tilewise.cli.files.pictures import decode_picture
from tilewise.game.rows import parse_rows
from tools.screenshots.trials import outcome

FOLDER = Path(__file__).resolve().parents[4] / "shared/cases/screenshots"
PICTURES = FOLDER.with_name("pictures")


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the real screenshots are not here")
def test_real_screenshots_have_no_wrong_tile():
    lines = [line for line in (FOLDER / "expected.tsv").read_text().splitlines() if not line.startswith("#")]
    outcomes = {}
    for name, rows in (line.split("\t") for line in lines[1:]):
        with Image.open(FOLDER / name) as image:
            outcomes[name] = outcome(image, parse_rows([rows]))
    assert outcomes
    assert {name: result for name, result in outcomes.items() if not result.startswith("right")} == {}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the real screenshots are not here")
def test_a_dimmed_screenshot_on_its_side_loses_no_row():
    with Image.open(FOLDER / "image_141.jpg") as image:
        rows = rows_of(image.convert("RGB").rotate(270, expand=True))
    assert [row[:5] for row in rows] == ["skirt", "stuff", "stale", "stave", "state"]


def cases():
    table = PICTURES / "expected.tsv"
    lines = table.read_text().splitlines() if table.exists() else []
    fields = [line.split("\t") for line in lines if not line.startswith("#")][1:]
    return [pytest.param(name, rows.split(), note, id=name) for name, _, rows, note in fields]


@pytest.mark.parametrize(("name", "rows", "note"), cases())
def test_real_pictures_of_other_games_and_photos(name, rows, note):
    pixels = decode_picture((PICTURES / name).read_bytes())
    if not rows:
        assert refusal(pixels).code == note
    elif "with a warning" in note:
        reading = reported(read(pixels))
        assert reading["rows"] == rows[:2]
        assert "a row may be missing" in reading["warnings"][0]
    else:
        assert rows_of(pixels) == rows
