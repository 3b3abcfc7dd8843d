"""The sealed word, from a loopback server. The answers here are made up."""

import json
import time
from datetime import date, datetime, timedelta

import pytest

from tests.cli.loopback import serving
from tilewise.formats import sealed_words as sealed
from tilewise.formats.links.link import parse_link
from tilewise.formats.sealed_words import format_sealed, read_sealed, sealed_word
from tilewise.words import days, history
from tilewise.words.history import packaged_history

WORDS = ["woozy", "crumb", "plank", "fjord", "vixen", "mirth", "gaudy", "light", "limit", "quack", "nymph"]
PUBLISHED = {date(2026, 3, 3) + timedelta(number): word for number, word in enumerate(WORDS)}


@pytest.fixture
def at(monkeypatch):
    """Set the clock in UTC, and the player's zone in POSIX's form, where east is negative."""

    def set_clock(moment, zone="UTC0"):
        monkeypatch.setattr(days, "now", lambda: datetime.fromisoformat(f"{moment}Z"))
        monkeypatch.setattr(history, "today", days.today)
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield set_clock
    monkeypatch.undo()
    time.tzset()


@pytest.fixture
def server(monkeypatch, tmp_path):
    (tmp_path / "packaged.json").write_text(format_sealed({}))
    monkeypatch.setattr(sealed, "data_path", lambda _name: tmp_path / "packaged.json")
    with serving() as server:
        for day, word in PUBLISHED.items():
            server.publish(day, word)
        yield server


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "sealed.json"


@pytest.fixture
def seal(cli, server, file):
    def run():
        result = cli("seal", "--source", server.url, "--json")
        shown = (result.out + result.err + (file.read_text() if file.exists() else "")).lower()
        assert not [word for word in WORDS if word in shown]
        return result

    return run


@pytest.fixture
def hint(cli, server):
    return lambda *more: cli("hint", "--list", "original", "--json", "--today", "--source", server.url, *more)


@pytest.mark.parametrize("zone", ["UTC0", "EAST-14", "WEST12"])
@pytest.mark.parametrize(("moment", "newest"), [("2026-03-10T09:59", 10), ("2026-03-10T10:00", 11)])
def test_it_fetches_each_day_that_has_begun_somewhere(seal, server, file, at, zone, moment, newest):
    at(moment, zone)
    assert seal().json["added"] == 7
    assert max(server.paths) == f"/2026-03-{newest}.json"
    assert sealed_word(date(2026, 3, 10), file) == "light"
    assert sealed_word(date(2026, 3, newest + 1), file) is None


def test_a_second_run_changes_nothing_and_the_next_day_moves_on(seal, server, file, at):
    at("2026-03-10T12:00")
    seal()
    before = file.read_text()
    assert (seal().json["added"], file.read_text(), len(server.paths)) == (0, before, 7)
    at("2026-03-11T12:00")
    assert seal().json["added"] == 1
    assert [day.day for day in read_sealed(file)] == [6, 7, 8, 9, 10, 11, 12]


def test_a_missing_day_keeps_no_other_out_and_is_asked_for_again(seal, server, file, at):
    at("2026-03-10T12:00")
    del server.replies["/2026-03-10.json"]
    assert seal().json["error"]["code"] == "not_published"
    assert [day.day for day in read_sealed(file)] == [5, 6, 7, 8, 9, 11]
    server.publish("2026-03-10", "light")
    assert seal().json["added"] == 1


def test_a_source_that_refuses_is_asked_once(seal, server, file, at):
    at("2026-03-10T12:00")
    server.replies["/2026-03-11.json"] = 429, b""
    assert (seal().status, len(server.paths), file.exists()) == (1, 1, False)


def test_each_word_is_a_hint_link():
    [packed] = json.loads(format_sealed({date(2026, 3, 10): "light"}))["days"].values()
    link = parse_link(f"#h={packed}")
    assert (link.kind, link.answers, link.day) == ("hints", ("light",), date(2026, 3, 10))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version": 1', '"version": 2', "newer"), ("03-10", "03-09", "damaged"), ("{", "", "damaged")],
)
def test_a_newer_or_damaged_file_is_left_alone(seal, file, old, new, cause):
    file.parent.mkdir()
    file.write_text(text := format_sealed({date(2026, 3, 10): "light"}).replace(old, new))
    assert cause in seal().json["error"]["message"]
    assert file.read_text() == text


@pytest.mark.parametrize(("zone", "word"), [("WEST12", "gaudy"), ("UTC0", "light"), ("EAST-14", "limit")])
def test_hints_are_about_the_players_own_day(cli, seal, hint, server, at, zone, word):
    at("2026-03-10T11:00", zone)
    seal()
    server.replies.clear()
    told = cli("hint", "--list", "original", "--json", "--level", 4, "--answer", word)
    assert (told.status, hint("--level", 4).json["hints"]) == (0, told.json["hints"])


def test_a_stale_copy_fetches_today_once_and_never_uses_yesterday(hint, server, at, tmp_path):
    (tmp_path / "packaged.json").write_text(format_sealed({date(2026, 3, 9): "gaudy"}))
    at("2026-03-09T11:00")
    assert (hint().status, server.paths) == (0, [])
    at("2026-03-10T11:00")
    assert (hint().status, hint().status, server.paths) == (0, 0, ["/2026-03-10.json"])
    at("2026-03-20T11:00")
    assert hint().json["error"]["code"] == "not_published"


def test_a_date_chooses_the_day_but_never_one_that_has_not_begun(hint, server, at, monkeypatch):
    at("2026-03-10T11:00")
    assert (hint("--date", "2026-03-08").status, server.paths) == (0, []), "The history has that day."
    shorter = packaged_history().before(date(2026, 3, 1))
    monkeypatch.setattr("tilewise.api.history.packaged_history", lambda: shorter)
    assert (hint("--date", "2026-03-08").status, server.paths) == (0, ["/2026-03-08.json"])
    assert (hint("--date", "2026-03-12").status != 0, server.paths) == (True, ["/2026-03-08.json"])


@pytest.mark.parametrize(
    "more", [("--answer", "light"), ("--boards", "2"), ("--absurdle",), ("--list", "es")]
)
def test_today_is_for_the_daily_game_alone(hint, server, more):
    assert (hint(*more).status, server.paths) == (2, [])


def test_an_archive_puzzles_word_needs_no_network(hint, server):
    assert hint("--date", "2021-06-19", "--level", 6).json["hints"][-1]["words"] == ["cigar"]
    assert server.paths == []


def test_a_fetched_word_is_used_even_if_it_cannot_be_kept(hint, at, read_only, monkeypatch, tmp_path):
    at("2026-03-10T11:00")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TILEWISE_DATA", str(tmp_path / "writable"))
        expected = hint("--level", 6).json
    read_only()
    result = hint("--level", 6)
    assert (result.status, result.json, "Cannot save" in result.err) == (0, expected, True)
