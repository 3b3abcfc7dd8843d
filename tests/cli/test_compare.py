"""`tilewise compare`."""

import sys

import pytest

import tilewise

GAMES = ("--list", "original", "--top-n", 1000, "--games", 40, "--seed", 2)


def test_the_json_has_the_librarys_figures_and_each_ones_benchmark(cli):
    found = cli("compare", "entropy", "LETTERS", *GAMES, "--json").json
    expected = tilewise.compare(
        tilewise.new_game("original", top_n=1000), "entropy", "letters", games=40, seed=2
    )
    for name in ("difference", "wins", "ties", "losses", "verdict"):
        assert found[name] == getattr(expected, name)
    assert found["interval"] == list(expected.interval)
    assert found["benchmark"] == [
        cli("bench", "--strategy", name, *GAMES, "--json").json for name in ("entropy", "letters")
    ]
    assert found["most_different"][0]["answers"] == list(expected.most_different()[0].answers)
    text = cli("compare", "entropy", "letters", *GAMES).out
    assert f"{expected.difference:+.4f} guesses, 95% interval {expected.interval[0]:+.4f}" in text
    assert expected.most_different()[0].answers[0].upper() in text


def test_a_side_can_have_its_own_opener_or_be_a_function(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (file := tmp_path / "me@home" / "side_bot.py").parent.mkdir()
    file.write_text("last = lambda game: game.candidates[-1]")
    found = cli("compare", "prune@ABOUT", f"{file}:last", "--opener", "light", *GAMES, "--json").json
    assert [(each["strategy"], each["opener"]) for each in found["benchmark"]] == [
        ("prune", "about"),
        (f"{file}:last", "light"),
    ]


def test_absurdle_is_one_game_without_an_interval(cli):
    result = cli("compare", "minimax", "letters", *GAMES[:4], "--absurdle")
    assert (result.status, "interval" in result.out) == (0, False)


@pytest.mark.parametrize("sides", [["entropy"], ["entropy", "nonsense"], ["entropy", "prune", "--until", 5]])
def test_bad_usage(cli, sides):
    assert cli("compare", *sides).status == 2


def test_only_a_setting_that_neither_side_reads_gets_a_warning(cli):
    result = cli("compare", "entropy", "letters", *GAMES, "--elim-weight", 0.5, "--effort", 2)
    assert result.err == "tilewise: The setting effort has no effect on either strategy.\n"
