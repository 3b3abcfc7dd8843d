import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise.bridge import MAX_REQUEST, handle
from tilewise.game.setting_kinds import table_of
from tilewise.game.settings import GameSettings, Options, Position


def send(command, **fields):
    return json.loads(handle(json.dumps({"id": 1, "command": command, **fields})))


def ask(command, **fields):
    reply = send(command, **fields)
    while reply.get("done") is False:
        reply = send("next")
    return reply


def test_a_position_gets_its_status_and_suggestions():
    game = {"list": "original", "rows": ["soare:00000"]}
    assert ask("game.status", game=game)["result"]["boards"][0]["count"] == 183
    first = ask("game.suggest", game=game, options={"strategy": "entropy"})["result"]["suggestions"][0]
    assert (first["word"], round(first["score"], 2)) == ("clint", 5.51)


def test_the_status_names_doubtful_rows():
    status = ask("game.status", game={"rows": ["tarse:02000", "xyzzy:00000"], "hard": True})["result"]
    assert status["unknown"] == [1]
    assert status["violations"] == [{"row": 1, "message": "2nd letter must be A"}]


def test_dropped_work_is_gone(monkeypatch):
    monkeypatch.setattr("tilewise.bridge.SLICE_SECONDS", 0)
    assert send("game.suggest", game={"rows": ["cloud:00000"]})["done"] is False
    assert send("next")["done"] is False
    assert send("drop")["done"] is True
    assert send("next")["error"]["code"] == "unknown_job"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", "bad_request"),
        ("[]", "bad_request"),
        ("[" * 100_000, "bad_request"),
        (" " * (MAX_REQUEST + 1), "too_large"),
        ('{"command": "request.game"}', "unknown_command"),
        ('{"command": "..cli.main"}', "unknown_command"),
        ('{"command": "game.status", "game": {"rows": 3}}', "bad_option"),
        ('{"command": "game.status", "game": {"list": "own-1"}}', "unknown_list"),
    ],
    ids=range(8),
)
def test_a_bad_request_gets_an_error(text, code):
    assert json.loads(handle(text))["error"]["code"] == code


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(0, 9)
    | st.floats()
    | st.text(max_size=6)
    | st.sampled_from(["original", "entropy", "worst", "light", "soare:00000", "00102", "e4", "\ud800"]),
    lambda values: st.lists(values, max_size=2) | st.dictionaries(st.sampled_from(["gray", "green"]), values),
    max_leaves=3,
)
GAME_FIELDS = [*table_of(GameSettings), *table_of(Position)]
OPTION_FIELDS = list(table_of(Options))


@settings(max_examples=300)
@given(
    st.sampled_from(["game.status", "game.check", "game.suggest"]),
    st.dictionaries(st.sampled_from(GAME_FIELDS), VALUES, max_size=2),
    st.dictionaries(st.sampled_from(OPTION_FIELDS), VALUES, max_size=1),
    VALUES,
)
def test_any_fields_give_a_result_or_an_error(command, game, options, word):
    reply = send(command, game={"rows": ["crane:00210"], **game}, options=options, word=word)
    assert "result" in reply or reply["error"]["message"]
