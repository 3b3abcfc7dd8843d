"""The commands that play games: solve, play and bench."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import TilewiseError, new_game
from tilewise.api.own_words import read_targets
from tilewise.cli.commands.solve import Turn, reply_to
from tilewise.formats.own_words.files import MAX_BYTES
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList

QUICK = ["--list", "original", "--strategy", "entropy", "--opener", "soare"]


def solve(cli, *lines, more=()):
    result = cli("solve", *QUICK, *more, "--json", stdin="".join(f"{line}\n" for line in lines))
    assert result.status == 0
    return result


def test_solve_to_the_end(cli):
    result = cli("solve", *QUICK, stdin="00000\nbYYbG\nggggg\n")
    assert all(text in result.out for text in ("play SOARE", "183 words left", "play CLINT", "Solved in 3."))


def test_solve_asks_again_after_a_typo(cli):
    result = solve(cli, "0000", "bbbbz", "", "0 0 0 0 0")
    assert result.json["rows"] == ["soare:00000"]
    assert result.err.count("tilewise:") == 2


def test_solve_takes_other_words_and_undo(cli):
    result = solve(cli, "undo", "crane", "00000", "UNDO", "arise:00000", "mulch bbbbb", "quit", "22222")
    assert result.json["rows"] == ["arise:00000", "mulch:00000"]


def test_solve_skips_a_word(cli):
    assert solve(cli, "00000", "01102", "skip", "22222").json["guesses"] == ["soare", "clint", "limit"]
    assert "play ROATE" in solve(cli, "skip").err


def test_solve_refuses_what_hard_mode_would(cli):
    result = solve(cli, "20000", "crane", more=["--hard"])
    assert "1st letter must be S" in result.err


def test_solve_offers_repairs(cli):
    assert solve(cli, "salet 00111", "title 01112").json["rows"] == ["salet:00111"]
    assert solve(cli, "salet 00111", "title 01112", "fix").json["rows"] == ["salet:00111", "title:11012"]


def test_solve_on_several_boards(cli):
    result = solve(cli, "00000", "00000 22000", "sonic 00010/22222", "light 22222", more=["--boards", "2"])
    assert (result.json["rows"][-1], result.json["outcome"]) == ("light:22222/", "won")


@given(st.text(max_size=14) | st.text("012bgyu /:fix", max_size=12))
def test_any_line_at_the_prompt(line):
    turn = Turn(new_game("original", rows="soare:00000 clint:01102"), "light")
    with contextlib.suppress(TilewiseError):
        assert reply_to(turn, line).game.candidates


def test_play(cli):
    reply = cli("play", "LIGHT", *QUICK, "--hard", "--json").json
    assert reply["guesses"] == ["soare", "clint", "light"]
    assert reply["share"].splitlines()[0] == "Wordle 3/6*"


def test_play_several_boards(cli):
    reply = cli("play", "light", "woozy", *QUICK, "--json").json
    assert {"light", "woozy"} <= set(reply["guesses"])
    assert reply["outcome"] == "won"


def test_play_absurdle(cli):
    reply = cli("play", "--absurdle", *QUICK, "--opener", "terns", "--json").json
    assert (reply["rows"][0], reply["outcome"]) == ("terns:00000", "won")


def test_bench_with_targets(cli, tmp_path):
    (tmp_path / "targets").write_text("light\nlimit\nkazoo\n")
    result = cli("bench", *QUICK, "--targets", tmp_path / "targets", "--json")
    expected = {"games": 3, "total": 7, "mean": 3.5, "lost": 1, "histogram": {"3": 1, "4": 1}}
    assert result.json.items() >= expected.items()
    assert "kazoo" in result.err
    assert "Mean 3.5000, worst 4" in cli("bench", *QUICK, "--targets", "-", stdin="light limit").out


def test_jobs_do_not_change_the_result(cli):
    arguments = ["bench", *QUICK, "--top-n", 2000, "--boards", 2, "--games", 20, "--seed", 3, "--json"]
    assert cli(*arguments).json == cli(*arguments, "--jobs", 2).json


@pytest.mark.parametrize(
    "text",
    [
        "LIGHT\r\n\r\n limit \r\nlight",
        "words\nlight, limit; light",
        '["light", "limit", "light"]',
        "My favourite answers\ndate\tword\n2025-01-01\tlight\n2025-01-02\tlimit\n2025-01-03\tlight",
    ],
)
def test_targets_however_they_are_saved(text):
    assert read_targets(text.encode(), load_list("original")).answers == ["light", "limit", "light"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no word"), ("lights\nlimits", "no word"), ("light " * 200_001, "200,000")],
    ids=["empty", "stray", "long"],
)
def test_bad_targets(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        read_targets(text.encode(), load_list("original"))


def test_a_target_that_is_left_out_is_named(cli):
    result = cli("bench", *QUICK, "--targets", "-", "--json", stdin="title\nlight\nlimits\nwoozy")
    assert [game["answers"] for game in result.json["played"]] == [["title"], ["light"], ["woozy"]]
    assert "'limits'" in result.err


def test_a_file_of_targets_past_the_limit(cli):
    assert (
        cli("bench", "--targets", "-", "--json", stdin=" " * (MAX_BYTES + 1)).json["error"]["code"]
        == "too_large"
    )


@given(st.text() | st.text("abcde1,\n #", max_size=30))
def test_any_text_gives_targets_or_an_error(text):
    with contextlib.suppress(TilewiseError):
        assert {
            len(word) for word in read_targets(text.encode(), WordList.from_words("own", ["abc"])).answers
        } == {3}


def test_solve_says_when_skipped_words_come_back(cli):
    assert "back in play" not in solve(cli, "00000", "01102", "skip").err
    assert "back in play" in solve(cli, "00000", "01102", "skip", "skip").err


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("bench --games 1 --opener light --words FILE", "1 game, 1 guess in all"),
        ("practice --guesses 1 --words FILE", "in 1 guess."),
        ("suggest soare:0", "has 1 colour,"),
        ("play a --words FILE", "has 1 letter,"),
    ],
)
def test_one_of_anything_is_singular(cli, tmp_path, line, said):
    (file := tmp_path / "words.txt").write_text("light\n")
    result = cli(*(file if part == "FILE" else part for part in line.split()), stdin="q\n")
    assert said in result.out + result.err
