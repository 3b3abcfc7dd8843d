"""A new game is one file and a row of presets, as docs/developing.md says. This adds one to a copy of the package."""

import json
import os
import shutil
import subprocess
import sys

from tools.paths import ROOT

RULE = '''
from tilewise.feedback.rule import Feedback


def pattern_of(guess: str, answer: str) -> str:
    """Green is in place, and yellow is within three letters of it in the alphabet."""
    gaps = (abs(ord(own) - ord(wanted)) for own, wanted in zip(guess, answer, strict=True))
    return "".join("2" if gap == 0 else "1" if gap <= 3 else "0" for gap in gaps)


WARMLE = Feedback("warmle", pattern_of)
'''
IMPORT = "from tilewise.feedback.warmle import WARMLE\n"
ROW = '    Preset("warmle", "Warmle", say("A letter is near."), _NO_HARD_MODE, WARMLE),\n'

USE = """
import json, tilewise
from tools.generate import settings_js

start = tilewise.new_game("all", game="warmle", top_n=150)
won = tilewise.play(start, "world", opener="about", effort=0.05)
rows = [str(row) for row in won.rows]
slipped = tilewise.new_game("all", game="warmle", top_n=150, rows=["about:00001", *rows[1:]])
print(json.dumps({
    "rows": rows,
    "hints": [hint.text for hint in tilewise.hints(start.play("about", "world"), 6, answer="world").hints],
    "headline": tilewise.review(won).headline,
    "repaired": tilewise.repair(slipped).repairs[0].rows,
    "share": tilewise.share_text(won),
    "linked": tilewise.open_link(tilewise.make_link(won)).game.preset.name,
    "on_page": '"warmle": {"title": "Warmle"' in settings_js(),
}))
"""


def test_a_file_and_a_row_give_a_game_its_hints_review_and_repair(tmp_path):
    package = tmp_path / "pysrc/tilewise"
    shutil.copytree(ROOT / "pysrc/tilewise", package)
    (tmp_path / "wordlists").symlink_to(ROOT / "wordlists")
    (package / "feedback/warmle.py").write_text(RULE)
    presets = package / "game/presets.py"
    text = presets.read_text("utf-8").replace(")\n# fmt: on", f"{ROW})\n# fmt: on")
    presets.write_text(text.replace("from tilewise.messages", f"{IMPORT}from tilewise.messages"), "utf-8")

    paths = os.pathsep.join([str(package.parent), str(ROOT)])
    run = subprocess.run(
        [sys.executable, "-c", USE],
        env=os.environ | {"PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        check=True,
    )
    found = json.loads(run.stdout)
    assert (found["rows"][0], found["rows"][-1]) == ("about:00100", "world:22222")
    assert len(found["hints"]) > 2
    assert "WORLD" in found["hints"][-1]
    assert f"in {len(found['rows'])}" in found["headline"]
    assert found["repaired"] == found["rows"]
    assert found["share"].startswith(f"Warmle {len(found['rows'])}/6")
    assert (found["linked"], found["on_page"]) == ("warmle", True)
