import pytest

from tests.conftest import BOOK_DAY
from tilewise.words.days import puzzle_number

TODAY = f"{puzzle_number(BOOK_DAY):,}"
GRID = "Wordle 1,109 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"
SUGGEST = ("suggest", "soare:00000", "clint:01102", "--list", "original", "--json")


def test_a_friends_grid_narrows_the_candidates(cli):
    assert cli(*SUGGEST).json["candidates"] == ["light", "limit"]
    assert cli(*SUGGEST, "--friends", GRID).json["candidates"] == ["light"]
    assert cli(*SUGGEST, "--friends", "-", stdin=GRID).json["candidates"] == ["light"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_grids(cli, tmp_path, encoding):
    (tmp_path / "chat.txt").write_text(GRID * 2, encoding=encoding, newline="\r\n")
    assert cli(*SUGGEST, "--friends", tmp_path / "chat.txt").json["candidates"] == ["light"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (GRID + GRID.replace("1,109", "1,110"), "puzzles 1,109 and 1,110"),
        ("⬛🟩🟩🟩", "4 tiles a row"),
        ("missing.txt", "missing.txt"),
    ],
)
def test_refusals(cli, source, cause):
    result = cli(*SUGGEST, "--friends", source)
    assert result.status == 1
    assert cause in result.json["error"]["message"]


@pytest.mark.parametrize(
    ("options", "ours"),
    [(["--date", "1501"], "1,501"), (["--date", "2025-07-29", "--list", "original"], "1,501"), ([], TODAY)],
)
def test_a_grid_of_another_day_is_refused_with_both_puzzles(cli, options, ours):
    error = cli("suggest", "soare:01101", "--friends", GRID, *options, "--json").json["error"]
    assert error["code"] == "bad_grid"
    assert f"of puzzle 1,109, but this game is puzzle {ours}." in error["message"]


def test_a_grid_of_the_same_day_or_of_none_is_used(cli):
    rows = "suggest", "soare:00000", "clint:01102", "--date", "1109", "--strategy", "letters", "--json"
    for grid in GRID, GRID.partition("\n")[2]:
        assert "limit" not in cli(*rows, "--friends", grid).json["candidates"]
