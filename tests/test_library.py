"""The library's examples are true, and importing the package stays cheap."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import tilewise

MANUAL = Path(__file__).parents[1] / "docs" / "library.md"


def test_the_manuals_examples():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_the_packages_example():
    failed, attempted = doctest.testmod(tilewise)
    assert failed == 0 < attempted


@pytest.mark.parametrize("name", tilewise.__all__)
def test_every_public_name_exists_and_is_in_the_manual(name):
    assert getattr(tilewise, name).__name__ == name
    assert name in MANUAL.read_text("utf-8")


def test_the_library_loads_on_first_use():
    code = "import sys, tilewise; sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run(
            [sys.executable, "-c", code], cwd=Path(tilewise.__file__).parents[1], check=False
        ).returncode
        == 0
    )


def test_a_won_game_has_no_next_guess():
    with pytest.raises(tilewise.TilewiseError, match="won"):
        tilewise.next_guess(tilewise.new_game(rows="light:22222"))


def test_a_game_takes_the_rows_of_another():
    rows = tilewise.new_game(rows="soare:00000 clint:01102").rows
    assert tilewise.new_game("original", rows=rows).candidates == ["light", "limit"]


def test_absurdle_with_no_word_left_is_a_contradiction():
    game = tilewise.new_game("original", rows="salet:00111 title:01112", absurdle=True)
    with pytest.raises(tilewise.TilewiseError) as refusal:
        tilewise.play(game)
    assert refusal.value.code == "contradiction"


def test_a_function_cannot_rank_suggestions():
    with pytest.raises(tilewise.TilewiseError, match="next_guess"):
        tilewise.suggest(tilewise.new_game("original"), lambda game: game.candidates[0])
