"""Protect my streak, on the real lists."""

from dataclasses import replace

import numpy as np
import pytest

import tilewise
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.settings import Options
from tilewise.solver.best import advise_best
from tilewise.solver.best.safe_opener import has_safe_opener
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list


def both(game, **options):
    return (complete(advise_best(game, Options(objective=each, **options))) for each in ("worst", "mean"))


@pytest.mark.parametrize(
    "rows",
    [
        "minor:01000 waive:00200 build:00220 icily:00220 spill:20222",
        "mamma:10000 jiffy:00000 vivid:00000 fuzzy:00000 mamma:10000",
    ],
)
def test_the_last_guess_is_the_likeliest_word(rows):
    game = Game(load_list("open"), parse_rows([rows]))
    safe, _ = both(game)
    assert safe.suggestions[0].chance == pytest.approx(game.chance(game.candidates[0]))
    assert safe.win_chance == pytest.approx(game.chance(game.candidates[0]))


@pytest.mark.parametrize(
    ("rows", "hard", "effort"),
    [
        ("older:00000 tithe:00000 trail:00200 frost:00010", False, 1),
        ("fuzzy:00000 mamma:00000 vivid:00000", False, 0.2),
        ("tarse:02011 lanes:02022", True, 0.1),
        ("", False, 1),
    ],
)
def test_it_is_never_less_safe_than_the_default(rows, hard, effort):
    safe, usual = both(Game(load_list("nyt"), parse_rows([rows])).under(hard=hard), effort=effort)
    assert safe.win_chance >= usual.win_chance > 0


@pytest.mark.parametrize("name", ["nyt", "open", "all"])
def test_the_opener_has_a_plan_that_loses_at_most_three_words(name):
    game = Game(load_list(name))
    safe, usual = both(game, limit=3)
    assert has_safe_opener(game, Options())
    assert safe.win_chance > max(usual.win_chance, 1 - 3.5 / len(game.words))
    assert [each.rank for each in safe.suggestions] == [1, 2, 3]
    assert 0 < safe.suggestions[0].score - usual.suggestions[0].score < 0.05
    own = {each.word: each.score for each in usual.suggestions}
    assert all(each.score == own[each.word] for each in safe.suggestions[1:])


def test_a_likely_word_is_played_if_every_other_can_still_be_found():
    game = tilewise.new_game({"cab": 97, "dab": 1, "fab": 1, "gab": 1, "dfg": 0}, guesses=3)
    first = next(both(game)).suggestions[0]
    assert (first.word, first.worst) == ("cab", 3)
    assert next(both(game.under(guesses=2))).suggestions[0].word == "dfg"


@pytest.mark.parametrize("pool", ["all", "everyday"])
def test_the_default_gives_up_an_obscure_word_but_no_everyday_one(pool):
    weights = {"cab": 1, "dab": 1e-5, "fab": 1e-5, "gab": 1e-5, "dfg": 0}
    game = tilewise.new_game(weights, guesses=2)

    def advised(known):
        words = replace(game.words, everyday=np.isin(game.words.words, known))
        return complete(advise_best(replace(game, words=words), Options(pool=pool))).suggestions[0].word

    assert (advised(["cab"]), advised(["cab", "gab"])) == ("cab", "dfg")


def test_a_plan_that_cannot_lose_is_found_again_at_each_move():
    game = Game(load_list("open")).add("salet", "12020")
    assert next(both(game, limit=1)).win_chance == 1
    assert tilewise.benchmark(game, objective="worst", targets=["paxes", "faxes", "zaxes", "vanes"]).lost == 0


def test_even_a_position_too_large_to_search_has_its_chance():
    safe, usual = both(Game(load_list("all"), parse_rows(["fuzzy:00000"])))
    assert (usual.win_chance, safe.suggestions[0].estimate) == (None, True)
    assert 0.9 < safe.win_chance < 1


def test_on_several_boards_it_gives_up_a_gamble_for_a_sure_win():
    game = Game(load_list("original")).under(boards=2, guesses=5)
    safe, usual = both(game.play("salet", "goose", "shire").play("corni", "goose", "shire"))
    assert (safe.suggestions[0].word, safe.win_chance) == ("dumpy", 0.999)
    assert usual.suggestions[0].word == "shire"


def test_more_open_boards_than_guesses_cannot_be_won():
    game = Game(load_list("original")).under(boards=2, guesses=2).play("salet", "paper", "bound")
    assert next(both(game)).win_chance == 0
