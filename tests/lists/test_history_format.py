from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.errors import TilewiseError
from tilewise.lists.history import History, format_history, parse_history, puzzle_number, read_history

VERSION_1 = "tilewise history 1\n2025-09-30 light\n2025-10-01 woozy\n"
HISTORY = History(("light", "woozy"))


def test_version_1_is_read_and_written():
    assert parse_history(VERSION_1) == HISTORY
    assert format_history(HISTORY) == VERSION_1
    assert HISTORY.until == date(2025, 10, 1)


def test_a_file_that_an_editor_saved_again(tmp_path):
    path = tmp_path / "history.txt"
    path.write_bytes(VERSION_1.upper().replace("\n", " \r\n\r\n").encode("utf-8-sig"))
    assert read_history(path) == HISTORY


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with"),
        (VERSION_1.replace("history 1", "history 2"), "newer"),
        (VERSION_1.replace("10-01", "10-02"), "Expected 2025-10-01"),
        (VERSION_1.replace("light", "lights"), "lights"),
        pytest.param(VERSION_1 + " " * 1_000_000, "too large", id="huge"),
    ],
)
def test_a_bad_file_names_the_cause(text, cause, tmp_path):
    (tmp_path / "history.txt").write_text(text)
    with pytest.raises(TilewiseError, match=cause):
        read_history(tmp_path / "history.txt")


def test_before_forgets_the_day_itself():
    assert HISTORY.before(date(2025, 10, 1)) == History(("light",))
    assert HISTORY.before(date(2024, 1, 1)) == History()


def test_puzzle_numbers():
    assert (puzzle_number(date(2021, 6, 19)), puzzle_number(date(2025, 9, 29))) == (0, 1563)


@given(st.integers(0, len(VERSION_1)), st.text(max_size=4), st.integers(0, 3))
def test_any_damage_gives_a_history_or_a_clear_error(place, text, cut):
    try:
        history = parse_history(VERSION_1[:place] + text + VERSION_1[place + cut :])
    except TilewiseError:
        return
    assert parse_history(format_history(history)) == history
