"""The daily bot: its play, and its record."""

import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import Options, TilewiseError, new_game
from tilewise.game.rows import parse_rows
from tilewise.lab.bot import BotDay, format_record, parse_record, play_to_the_end
from tilewise.solver.player import Player
from tilewise.solver.slices import complete

VERSION_1 = """{"version": 1, "days": [
{"date": "2025-10-01", "number": 1565, "patterns": ["01010", "22222"], "words": "c2xhdGUgbGlnaHQ=", "posted": "yes"}
]}
"""
DAY = BotDay(date(2025, 10, 1), parse_rows(["slate:01010", "light:22222"]), "yes")


def test_version_1_is_read_and_written():
    assert parse_record(VERSION_1.encode()) == {DAY.day: DAY}
    assert format_record([DAY]) == VERSION_1


def test_a_later_version_is_refused():
    with pytest.raises(TilewiseError, match="newer"):
        parse_record(b'{"version": 2}')


@given(
    st.sampled_from(["date", "patterns", "words", "posted"]),
    st.recursive(st.none() | st.integers() | st.text(max_size=8), lambda inner: st.lists(inner, max_size=2)),
)
def test_a_damaged_field_gives_a_clear_error(name, value):
    record = json.loads(VERSION_1)
    record["days"][0][name] = value
    with pytest.raises(TilewiseError, match="damaged"):
        parse_record(json.dumps(record).encode())


@pytest.mark.parametrize(("answer", "outcome"), [("gizmo", "won"), ("slatq", "lost"), ("zzxqy", "lost")])
def test_every_guess_is_one_that_the_real_game_accepts(answer, outcome):
    game = complete(play_to_the_end(new_game("open", hard=True), answer, Player(Options("entropy"), "slate")))
    assert game.outcome == outcome
    for number, row in enumerate(game.rows):
        assert row.guess in game.words
        assert new_game("open", hard=True, rows=game.rows[:number]).violation(row.guess) is None
