"""The finer rules of the real games: Fibble's false win, Word500's levels, Peaks' hard mode and Nerdle's orders."""

import io
import json

import pytest

import tilewise
from tilewise import TilewiseError
from tilewise.api.practice import start_practice
from tilewise.cli.main import main

FALSE_WIN = "cigar:12001 trice:22222"


def json_of(capsys, *args):
    assert main([*args, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_rows_after_an_all_green_row_make_it_a_lie(capsys):
    shown = json_of(capsys, "suggest", "--game", "fibble", *FALSE_WIN.split(), "brick:02220")
    assert (shown["candidates"][0], shown["outcome"]) == ("trick", "playing")
    assert [lie["row"] for lie in shown["lies"]] == [0, 1, 2]


def test_an_all_green_last_row_wins_unless_the_game_went_on(capsys):
    assert main(["suggest", "--game", "fibble", *FALSE_WIN.split()]) == 0
    assert "--still-playing" in capsys.readouterr().out
    shown = json_of(capsys, "suggest", "--game", "fibble", *FALSE_WIN.split(), "--still-playing")
    assert shown["outcome"] == "playing"
    assert "trick" in shown["candidates"]
    assert "trice" not in shown["candidates"]


def test_a_false_win_survives_links_and_undo_and_can_lose_the_game():
    game = tilewise.new_game(game="fibble", rows=FALSE_WIN, still_playing=True)
    for readable in (True, False):
        assert tilewise.open_link(tilewise.make_link(game, readable=readable)).game.rows == game.rows
    assert "still-playing=1" in tilewise.make_link(game, readable=True)
    assert game.add("brick", "02220").undo() == game
    assert game.under(guesses=2).outcome == "lost"


def test_only_a_game_that_lies_can_go_on():
    with pytest.raises(TilewiseError, match="such as Fibble"):
        tilewise.new_game(rows="trice:22222", still_playing=True)


def test_solve_asks_whether_the_game_ended(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("trice 22222\nno\ntrick 22222\nyes\n"))
    shown = json_of(capsys, "solve", "--game", "fibble", "--top-n", "9000", "cigar:12001")
    assert (shown["guesses"], shown["outcome"]) == (["cigar", "trice", "trick"], "won")


def test_practice_a_benchmark_and_the_review_know_a_false_win():
    start = tilewise.new_game("original", game="fibble")
    ight = [word for word in start.candidates if word.endswith("ight")]
    guess, answer = next((g, a) for g in ight for a in ight if start.play(g, a).still_playing)
    practice = start_practice(start, answer).play(guess)
    assert (practice.rows, practice.outcome) == ((f"{guess}:22222",), "playing")
    (played,) = tilewise.benchmark(start, targets=answer, opener=guess).played
    assert played.guesses[-1] == answer
    assert tilewise.review(practice.play(answer).game).answers == (answer,)


@pytest.mark.parametrize(
    ("name", "possible"),
    [
        ("word500-standard", ["crane"]),
        ("word500-plus", ["crane", "jumpy"]),
        ("word500", ["crane", "jumpy", "cheer"]),
    ],
)
def test_word500s_levels_keep_answers_and_advice_to_their_words(name, possible):
    game = tilewise.new_game("original", game=name)
    assert [word for word in ("crane", "jumpy", "cheer") if game.chance(word)] == possible
    game = game.play("geese", "crane").play("round", "crane")
    advised = {each.word for each in tilewise.suggest(game, "entropy", limit=0).suggestions}
    assert [word for word in ("crane", "jumpy", "cheer") if word in advised] == possible
    assert tilewise.open_link(tilewise.make_link(game)).game.candidates == game.candidates


def test_in_peaks_hard_mode_allows_just_the_words_within_the_bounds(capsys):
    game = tilewise.new_game("all", game="peaks", hard=True).play("plink", "light").play("dames", "light")
    assert game.legal.tolist() == game.fitting.tolist()
    assert game.violation("dight") == "1st letter must come after D"
    assert game.violation("pight") == "1st letter must come before P"
    shown = json_of(capsys, "suggest", "--game", "peaks", "--hard", "--top-n", "900", "plink:00011")
    assert {each["word"] for each in shown["suggestions"]} <= set(shown["candidates"])


def test_in_peaks_hard_mode_a_plan_keeps_to_the_bounds_at_every_depth():
    game = tilewise.new_game("all", game="peaks", hard=True, top_n=120)
    advice = tilewise.suggest(game, limit=1)
    assert advice.proven
    assert advice.suggestions[0].score == pytest.approx(tilewise.benchmark(game, pool="candidates").mean)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("12+35=47", "35+12=47", True),
        ("9-4+7=12", "7+9-4=12", True),
        ("2*3+8=14", "8+3*2=14", True),
        ("8/2*3=12", "3*8/2=12", True),
        ("12+35=47", "15+32=47", False),
        ("12-4-3=5", "12-3-4=5", True),
    ],
)
def test_which_sums_are_one_in_another_order(one, other, alike):
    assert tilewise.new_game(game="nerdle").words.wins(one, other) == alike


def test_nerdle_takes_the_answer_in_another_order():
    game = tilewise.new_game(game="nerdle").play("48-32=16", "12+35=47")
    won = start_practice(game, "12+35=47").play("35+12=47").game
    assert (won.outcome, won.candidates) == ("won", ["12+35=47"])
    assert tilewise.repair(won) is None
    assert tilewise.review(won).answers == tilewise.review(won, "12+35=47").answers == ("12+35=47",)


def test_two_orders_of_one_sum_are_a_sure_win():
    answer = "6*9+2=56"
    game = tilewise.new_game(game="nerdle").play("48-32=16", answer)
    first = tilewise.suggest(game).suggestions[0]
    assert (first.chance, first.score, len(game.fitting)) == (1, 1, 2)
    for guess in game.candidates:
        last = tilewise.review(game.play(guess, answer)).moves[-1]
        assert (last.skill, last.expected) == (99, 1)


def test_rows_of_a_nerdle_that_wants_the_exact_order_still_fit():
    assert tilewise.new_game(game="nerdle", rows="35+12=47:11211222").candidates == ["12+35=47"]


def test_an_equation_with_its_sum_on_the_right_is_not_called_false():
    assert "is not allowed: the sum goes on the left" in tilewise.new_game(game="nerdle").words.objection(
        "47=12+35"
    )
