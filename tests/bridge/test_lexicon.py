"""What the page is told of single words, and of the player's own answers."""

import json

from tilewise.bridge import handle


def ask(command, **fields):
    return json.loads(handle(json.dumps({"id": 1, "command": command, **fields})))["result"]


def test_an_entry_has_only_the_uses_before_the_games_day():
    entry = ask("lexicon.look_up", game={"date": "2026-02-02"}, word="CIGAR")
    assert entry["used"] == [{"number": 0, "date": "2021-06-19"}]
    assert (entry["until"], entry["senses"][0]["part"]) == ("2026-02-01", "noun")


def test_other_lists_have_no_history_and_other_languages_no_senses():
    assert ask("lexicon.look_up", game={"list": "open"}, word="cigar")["used"] is None
    assert ask("lexicon.look_up", game={"list": "es"}, word="pared")["senses"] is None


def test_the_players_own_answers_count_as_used_only_where_the_history_is_silent():
    def candidates(*solved):
        game = {"date": "2090-01-10", "rows": ["liver:02222"], "solved": solved}
        return {each["word"]: each for each in ask("game.status", game=game)["boards"][0]["candidates"]}

    before, after = candidates(), candidates("2090-01-09 fiver")
    assert (before["fiver"]["used"], after["fiver"]["used"]) == (None, "2090-01-09")
    assert after["fiver"]["chance"] < before["fiver"]["chance"] / 5
    assert candidates("2090-01-10 fiver", "2026-01-01 fiver", "2090-01-08 ñandú") == before


def test_a_rare_word_is_plausible_once_little_else_is_left():
    board = ask("game.status", game={"list": "open", "rows": ["lownd:22220", "lowne:22220"]})["boards"][0]
    assert (board["likely"], board["candidates"][0]["rare"], board["only_rare"]) == (1, False, True)
