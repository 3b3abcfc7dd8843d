import pytest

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
