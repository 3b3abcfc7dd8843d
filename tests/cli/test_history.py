import os
from datetime import UTC, datetime, timedelta

import pytest

from tests.cli.loopback import serving
from tilewise.cli.commands import history as command
from tilewise.words.history import format_history, packaged_history

START = packaged_history()
DAYS = [START.until + timedelta(number) for number in range(1, 5)]


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path))
    monkeypatch.setattr(command, "PAUSE_SECONDS", 0)
    set_clock(monkeypatch, DAYS[-1] + timedelta(30))
    with serving() as server:
        for day, word in zip(DAYS, ["gayly", "zzxqy", "cigar", "woozy"], strict=True):
            server.publish(day, word)
        yield server


def set_clock(monkeypatch, today):
    monkeypatch.setattr(
        "tilewise.words.days.now", lambda: datetime(today.year, today.month, today.day, tzinfo=UTC)
    )


def update(cli, server, *more):
    return cli("history", "update", "--source", server.url, "--json", *more)


def test_an_update_reaches_the_solver_even_with_an_answer_that_is_not_on_the_list(cli, server):
    def place():
        found = cli("suggest", "gauze:22000", "--date", DAYS[3], "--strategy", "entropy", "--json").json
        return found["candidates"].index("gayly")

    before = place()
    result = update(cli, server, "--date", DAYS[2]).json
    assert (result["until"], result["added"], result["unlisted"]) == (str(DAYS[2]), 3, ["zzxqy"])
    found = cli("suggest", "zzxqa:22220", "--date", DAYS[3], "--strategy", "entropy", "--json").json
    assert found["candidates"] == ["zzxqy"]
    assert place() > before


def test_it_keeps_what_it_got_and_resumes(cli, server):
    server.replies[f"/{DAYS[2]}.json"] = 503, b""
    failed = update(cli, server, "--date", DAYS[3])
    assert (failed.status, failed.json["error"]["until"]) == (1, str(DAYS[1]))
    server.publish(DAYS[2], "cigar")
    assert update(cli, server, "--date", DAYS[3]).json["added"] == 2
    assert update(cli, server, "--date", DAYS[3]).json["added"] == 0
    assert server.paths == [f"/{DAYS[number]}.json" for number in (0, 1, 2, 2, 3)]


@pytest.mark.parametrize("more", [(), ("--date", DAYS[3])])
def test_it_stops_two_days_before_today(cli, server, monkeypatch, more):
    set_clock(monkeypatch, DAYS[3])
    assert update(cli, server, *more).json["until"] == str(DAYS[1])
    assert server.paths == [f"/{day}.json" for day in DAYS[:2]]


def test_it_pauses_between_requests(cli, server, monkeypatch):
    pauses = []
    monkeypatch.setattr(command, "PAUSE_SECONDS", 7)
    monkeypatch.setattr(command.time, "sleep", pauses.append)
    update(cli, server, "--date", DAYS[2])
    assert pauses == [7, 7]


def test_a_failed_write_leaves_the_old_file(cli, server, monkeypatch, tmp_path):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "kept" / "answers.txt"
    update(cli, server, "--date", DAYS[0], "--file", path)
    monkeypatch.setattr(os, "fsync", full_disk)
    assert update(cli, server, "--date", DAYS[1], "--file", path).status == 1
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == format_history(START.extended("gayly"))


def test_a_damaged_history_is_neither_overwritten_nor_in_the_way(cli, server, tmp_path):
    (tmp_path / "history.txt").write_text("nonsense")
    assert update(cli, server).json["error"]["code"] == "bad_history"
    assert (tmp_path / "history.txt").read_text() == "nonsense"
    result = cli("suggest", "hippo:02002", "--strategy", "entropy")
    assert result.status == 0
    assert "saved history was not used" in result.err


def test_showing_the_history_asks_nobody(cli, server):
    assert str(START.until) in cli("history", "--source", server.url).out
    assert server.paths == []


@pytest.mark.parametrize(
    "more", [("--date", "31.10.2025"), ("--date", "2020-01-01"), ("--source", "answers.json")]
)
def test_bad_options_are_wrong_usage(cli, server, more):
    assert update(cli, server, *more).status == 2


@pytest.mark.parametrize("action", ["show", "cigar"])
def test_a_missing_file_gets_a_warning(cli, tmp_path, action):
    result = cli("history", action, "--file", tmp_path / "missing.txt")
    assert result.status == 0
    assert "There is no file" in result.err
