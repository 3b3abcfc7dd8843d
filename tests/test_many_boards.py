"""Up to 32 boards, from the rules to links and the command line."""

import random

import pytest

import tilewise
from tilewise.formats.links.link import Link, format_link, parse_link
from tilewise.game.rules import PRESETS
from tilewise.game.settings import Settings

ANSWERS = random.Random(1).sample(tilewise.new_game("original").candidates, 32)


@pytest.mark.parametrize(
    ("name", "boards", "guesses"),
    [
        ("dordle", 2, 7),
        ("quordle", 4, 9),
        ("octordle", 8, 13),
        ("sedecordle", 16, 21),
        ("duotrigordle", 32, 37),
    ],
)
def test_the_games_have_their_boards_and_guesses(name, boards, guesses):
    assert (PRESETS[name].boards, PRESETS[name].guess_limit) == (boards, guesses)


def test_the_longest_game_of_32_boards_fits_in_a_link_with_its_answers():
    settings = Settings(boards=32, rows=("fuzzy:" + "/".join(["01000"] * 32),) * 37)
    for link in (Link("game", settings), Link("practice", settings, tuple(ANSWERS))):
        assert parse_link(format_link(link)) == link


def test_following_the_advice_wins_32_boards():
    game = tilewise.new_game("original", boards=32)
    while game.outcome == "playing":
        game = game.play(tilewise.suggest(game, limit=1).suggestions[0].word, *ANSWERS)
    assert game.outcome == "won"


@pytest.mark.parametrize(("boards", "mean"), [(2, 4.75), (4, 6.9), (8, 10.7), (16, 18.4), (32, 33.75)])
def test_the_first_estimate_is_near_the_mean_of_played_games(boards, mean):
    advice = tilewise.suggest(tilewise.new_game("original", boards=boards), limit=1)
    assert advice.suggestions[0].score == pytest.approx(mean, abs=0.25)


def test_advice_names_its_board_and_never_expects_fewer_guesses_than_boards():
    game = (
        tilewise.new_game("original", boards=2)
        .play("soare", "light", "crane")
        .play("clint", "light", "crane")
    )
    advice = tilewise.suggest(game)
    first = advice.suggestions[0]
    assert game.each_board[first.board].candidates == [first.word]
    assert advice.guidance.text.startswith(f"Certain for board {first.board + 1}:")
    alike = tilewise.new_game(
        "original", rows=[f"{row.guess}:" + "/".join([row.patterns[1]] * 8) for row in game.rows]
    )
    assert tilewise.suggest(alike).suggestions[0].score >= 8
