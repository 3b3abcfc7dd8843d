"""Real screenshots are not ours to publish, so they are read from beside the checkout, if they are there."""

from pathlib import Path

import pytest
from PIL import Image

from tilewise.rules.rows import parse_rows
from tools.screenshots.trials import outcome

FOLDER = Path(__file__).resolve().parents[4] / "shared/cases/screenshots"


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the real screenshots are not here")
def test_real_screenshots_have_no_wrong_tile():
    lines = [line for line in (FOLDER / "expected.tsv").read_text().splitlines() if not line.startswith("#")]
    outcomes = {}
    for name, rows in (line.split("\t") for line in lines[1:]):
        with Image.open(FOLDER / name) as image:
            outcomes[name] = outcome(image, parse_rows([rows]))
    assert outcomes
    assert {name: result for name, result in outcomes.items() if not result.startswith("right")} == {}
