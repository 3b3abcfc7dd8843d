"""A game's day: `--date`, `history WORD` and `bench --since`."""

from datetime import date

import pytest

import tilewise
from tilewise.words.history import History, format_history, packaged_history

QUICK = ("--strategy", "entropy", "--json")


def save(tmp_path, history):
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / "history.txt").write_text(format_history(history))


def rewritten_from(day):
    """Return a history, longer than the packaged one, in which every answer from `day` on is another."""
    kept = packaged_history().before(day).answers
    return History(kept + ("zzxqy", "cigar") * (len(packaged_history().answers) - len(kept)))


@pytest.mark.parametrize(
    ("day", "arguments"),
    [
        ("2026-03-01", ("suggest",)),
        ("2026-03-01", ("suggest", "tarse:11001")),
        ("2026-08-22", ("suggest", "tarse:11001")),
        ("2026-03-01", ("history", "cigar")),
    ],
)
def test_changing_later_answers_changes_nothing(cli, tmp_path, day, arguments):
    before = cli(*arguments, "--date", day, "--json")
    save(tmp_path, rewritten_from(date.fromisoformat(day)).extended("zzxqy"))
    assert before.status == 0
    assert cli(*arguments, "--date", day, "--json") == before


def test_a_word_falls_back_on_the_day_after_its_own(cli):
    def likeliest(day):
        return cli("suggest", "musky:22022", "--date", day, *QUICK).json["candidates"][0]

    assert (likeliest("1888"), likeliest("2026-08-21")) == ("murky", "mucky")


def test_history_says_when_a_word_was_the_answer(cli):
    found = cli("history", "Cigar", "--date", "2026-08-22", "--json").json
    assert found["used"] == [{"number": 0, "date": "2021-06-19"}, {"number": 1689, "date": "2026-02-02"}]
    assert found["until"] == "2026-08-21"
    assert "had not been the answer by 2026-02-01" in cli("history", "lownd", "--date", 1689).out
    assert cli("history", "cat", "--json").json["error"]["code"] == "bad_word"


def test_the_library_knows_the_same_days():
    assert [use.number for use in tilewise.history("cigar", date=date(2026, 2, 2))] == [0]
    games = [tilewise.new_game(date=day) for day in (1689, "2026-02-02", date(2026, 2, 2))]
    assert {game.words.history.until for game in games} == {date(2026, 2, 1)}


def test_a_replay_plays_each_day_as_that_day_is_played_alone(cli):
    found = cli("bench", "--since", "2026-08-19", "--until", 1889, "--opener", "slate", *QUICK).json
    alone = [
        cli("play", word, "--date", number, "--opener", "slate", *QUICK).json["guesses"]
        for number, word in enumerate(["grill", "murky", "trace"], 1887)
    ]
    assert sorted(game["guesses"] for game in found["hardest"]) == sorted(alone)
    assert (found["games"], found["since"], found["until"]) == (3, "2026-08-19", "2026-08-21")
    assert tilewise.replay(1887, 1889, "entropy", opener="slate").total == found["total"]


def test_a_replay_goes_on_into_the_users_history(cli, tmp_path):
    save(tmp_path, packaged_history().extended("gizmo").extended("river"))
    found = cli("bench", "--since", packaged_history().day, "--opener", "slate", "--jobs", 2, *QUICK).json
    assert sorted(game["answers"] for game in found["hardest"]) == [["gizmo"], ["river"]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--since", "2090-01-01"), "history ends"),
        (("--since", 5, "--until", 4), "before the first"),
        (("--until", 4), "needs --since"),
        (("--since", 4, "--games", 3), "leave out"),
        (("--since", 4, "--boards", 2), "one board"),
        (("--date", "soon"), "not a date"),
    ],
)
def test_a_replay_that_cannot_be_made_says_why(cli, arguments, cause):
    assert cause in cli("bench", *arguments, "--json").json["error"]["message"]


def test_the_real_puzzles_are_not_replayed_in_another_language(cli):
    result = cli("bench", "--since", "2026-01-01", "--language", "es", "--strategy", "letters")
    assert (result.status, result.out) == (1, "")
    assert "English words" in result.err
