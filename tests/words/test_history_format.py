from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.errors import TilewiseError
from tilewise.words.days import parse_day, puzzle_number
from tilewise.words.history import (
    FILES_START,
    History,
    Use,
    format_history,
    history_on,
    packaged_history,
    parse_history,
    read_history,
)

VERSION_1 = "tilewise history 1\n2025-09-30 light\n2025-10-01 woozy\n"
PAST = packaged_history().before(FILES_START)
HISTORY = PAST.extended("light").extended("woozy")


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
    assert HISTORY.before(date(2025, 10, 1)) == PAST.extended("light")
    assert HISTORY.before(date(2021, 6, 21)) == History(("cigar", "rebut"))


def test_the_days_after_its_end_are_unknown_but_for_the_players_own():
    later = HISTORY.knowing({date(2025, 10, 4): "gizmo", date(2025, 9, 30): "other"}).before(
        date(2025, 10, 6)
    )
    assert later.answers[-6:] == ("light", "woozy", "", "", "gizmo", "")
    assert (later.until, later.day) == (date(2025, 10, 1), date(2025, 10, 6))
    assert format_history(later) == VERSION_1


def test_the_packaged_answers_have_their_real_days():
    history = packaged_history().before(date(2026, 8, 22))
    assert history.uses("cigar") == (Use(0, date(2021, 6, 19)), Use(1689, date(2026, 2, 2)))
    assert history.uses("murky") == (Use(1888, date(2026, 8, 20)),)
    assert (len(history.answers), len(set(history.answers))) == (1890, 1868)


@pytest.mark.parametrize(
    "text", ["2026-02-02", "2026/2/2", "20260202", "1689", " #1,689 ", "Wordle 1.689", "１６８９"]
)
def test_a_day_is_a_date_or_a_number(text):
    assert parse_day(text) == date(2026, 2, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("2.2.2026", "not a date"), ("2026-02-30", "not a date"), ("2021-06-18", "before"), ("99999", "after")],
)
def test_a_bad_day_names_the_cause(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        history_on(text)


def test_puzzle_numbers():
    assert (puzzle_number(date(2021, 6, 19)), puzzle_number(date(2025, 9, 29))) == (0, 1563)


@given(st.integers(0, len(VERSION_1)), st.text(max_size=4), st.integers(0, 3))
def test_any_damage_gives_a_history_or_a_clear_error(place, text, cut):
    try:
        history = parse_history(VERSION_1[:place] + text + VERSION_1[place + cut :])
    except TilewiseError:
        return
    assert parse_history(format_history(history)) == history
