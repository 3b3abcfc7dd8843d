import json
import sys

import pytest

from tests.cli.loopback import HANG_UP, SILENCE, serving
from tilewise.cli.network import posting
from tilewise.lab.bot import parse_record

DAY = "2025-10-01"
TWEETS = "/2/tweets"
ACCEPTED = 201, {"data": {"id": "1"}}


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path))
    for name in posting.VARIABLES:
        monkeypatch.setenv(name, f"made-up-{name}")
    with serving() as server:
        monkeypatch.setattr(posting, "API", server.url)
        server.publish(DAY, "light")
        server.replies[TWEETS] = ACCEPTED
        yield server


@pytest.fixture
def daily(cli, server):
    def run(*more):
        quick = "--strategy", "letters", "--opener", "slate"
        result = cli("daily", "--source", server.url, "--date", DAY, *quick, *more)
        assert "made-up" not in result.out + result.err
        return result

    return run


def test_it_prints_the_grid_and_no_word(daily, server, tmp_path):
    result = daily()
    assert result.out.startswith("Wordle 1,565 ")
    assert "/6*\n\n⬛🟨⬛🟨⬛\n" in result.out
    assert result.out.endswith("🟩🟩🟩🟩🟩\n")
    assert "light" not in (result.out + result.err + daily("--json").out).lower()
    assert set(server.paths) == {f"/{DAY}.json"}
    assert list(tmp_path.iterdir()) == []


def test_spoilers_show_the_words(daily):
    assert "LIGHT" in daily("--spoilers").out
    assert daily("--spoilers", "--json").json["guesses"][-1] == "light"


def test_an_answer_that_is_not_on_the_list_is_a_lost_game(daily, server):
    server.publish(DAY, "zzxqy")
    result = daily()
    assert (result.status, result.out.splitlines()[0]) == (0, "Wordle 1,565 X/6*")
    assert "not on the word list" in result.err


def test_a_missing_day_posts_and_records_nothing(daily, server, tmp_path):
    assert daily("--date", "2025-10-02", "--post", "--json").json["error"]["code"] == "not_published"
    assert server.paths == ["/2025-10-02.json"]
    assert list(tmp_path.iterdir()) == []


def test_it_never_asks_for_a_future_day(daily, server):
    assert daily("--date", "2999-01-01", "--json").json["error"]["code"] == "future_date"
    assert server.paths == []


def test_it_posts_the_share_text_once(daily, server):
    first, second = daily("--post", "--spoilers", "--json").json, daily("--post", "--json").json
    assert (first["posted"], second["posted"]) == (True, False)
    assert first["share"] == second["share"]
    assert server.paths == [f"/{DAY}.json", TWEETS]
    _, headers, body = server.requests[1]
    assert json.loads(body) == {"text": first["share"]}
    assert 'oauth_token="made-up-X_ACCESS_TOKEN"' in headers["Authorization"]


@pytest.mark.parametrize(
    ("reply", "code", "posts"),
    [
        ((401, {"detail": "made-up-X_API_KEY is wrong"}), "post_refused", 2),
        ((402, {}), "post_refused", 2),
        ((403, b"<html>"), "post_refused", 2),
        ((429, {}), "rate_limited", 2),
        ((503, {}), "post_unconfirmed", 1),
        ((200, b"<html>"), "post_unconfirmed", 1),
        (HANG_UP, "post_unconfirmed", 1),
        (SILENCE, "post_unconfirmed", 1),
    ],
)
def test_a_post_is_tried_again_only_if_it_surely_failed(daily, server, monkeypatch, reply, code, posts):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.5 if reply is SILENCE else 30)
    server.replies[TWEETS] = reply
    failed = daily("--post", "--json")
    assert (failed.status, failed.json["error"]["code"]) == (1, code)
    server.replies[TWEETS] = ACCEPTED
    assert daily("--post").status == 0
    assert server.paths.count(TWEETS) == posts


def test_a_lack_of_credits_is_explained(daily, server):
    server.replies[TWEETS] = 402, {"title": "CreditsDepleted"}
    assert "prepaid credits" in daily("--post").err


def test_posting_names_what_it_lacks_before_it_starts(daily, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "tweepy", None)
    assert ".[bot]" in daily("--post").err
    monkeypatch.delenv("X_API_SECRET")
    assert "set X_API_SECRET in" in daily("--post").err
    assert server.paths == []


def test_the_record_keeps_each_day_and_hides_the_words(daily, server, tmp_path):
    record = tmp_path / "record.json"
    server.publish("2025-09-30", "woozy")
    daily("--record", record)
    daily("--record", record, "--date", "2025-09-30")
    assert [str(day) for day in parse_record(record.read_bytes())] == ["2025-09-30", DAY]
    assert "light" not in record.read_text()


def test_a_damaged_record_stops_the_post(daily, server, tmp_path):
    (tmp_path / "bot-record.json").write_text("{")
    assert daily("--post", "--json").json["error"]["code"] == "bad_record"
    assert server.paths == []


def test_a_record_that_cannot_be_written_stops_the_post_but_not_the_grid(daily, server, read_only):
    read_only()
    result = daily("--post", "--json")
    assert (result.status, result.json["outcome"], result.json["posted"]) == (1, "won", False)
    assert "Cannot save" in result.err
    assert TWEETS not in server.paths


@pytest.mark.parametrize(("reply", "outcome"), [(ACCEPTED, '"posted": true'), ((401, {}), "post_refused")])
def test_a_record_that_fails_after_the_post_does_not_hide_its_fate(
    daily, server, monkeypatch, read_only, reply, outcome
):
    send = posting._post
    monkeypatch.setattr(posting, "_post", lambda *arguments: (read_only(), send(*arguments)))
    server.replies[TWEETS] = reply
    result = daily("--post", "--json")
    assert (result.status, outcome in result.out, "Cannot save" in result.err) == (1, True, True)
