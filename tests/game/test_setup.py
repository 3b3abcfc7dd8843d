"""A game knows the settings that made it, and which puzzle it is."""

from datetime import date

import pytest

from tests.conftest import BOOK_DAY
from tilewise import TilewiseError, new_game
from tilewise.game.daily import is_daily, puzzle_day, require_daily
from tilewise.game.settings import Settings
from tilewise.game.setup import make_game

GRID = "Wordle 1,500 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"


@pytest.mark.parametrize(
    "given",
    [
        {},
        {
            "list": "original",
            "hard": True,
            "ultra": True,
            "guesses": 4,
            "rows": ("soare:00000",),
            "struck": ("clint",),
        },
        {"list": "open", "length": 6, "top_n": 300, "date": "2025-01-02"},
        {"list": "es", "language": "es", "accents": "fold", "friends": ("00100",)},
        {"list": "all", "gray": "a", "green": "e4", "yellow": "r1,r2,f", "absurdle": True},
        {"game": "fibble", "guesses": 7},
        {"game": "nerdle"},
        {"game": "quordle"},
    ],
    ids=str,
)
def test_a_game_gives_back_its_settings(given):
    game = new_game(**given)
    assert game.settings == Settings(**given)
    assert make_game(game.settings) == game


def test_the_settings_follow_the_game():
    game = new_game(date=1501).add("soare", "00000").under(hard=True)
    assert game.settings == Settings(date="2025-07-29", hard=True, rows=("soare:00000",))
    assert new_game(game.words.top(50)).settings == Settings(date="2025-07-29", top_n=50)


def test_own_words_are_not_ours_whatever_their_name():
    words = type(new_game().words).from_words("nyt", ["crane"])
    assert new_game(words).settings.list == f"own-{words.digest}"


@pytest.mark.parametrize(
    "given", [{}, {"words": "original", "hard": True}, {"words": ["crane", "slate"]}], ids=str
)
def test_these_can_be_the_daily_game(given):
    assert is_daily(new_game(**given))
    assert puzzle_day(new_game(**given)) == BOOK_DAY
    assert puzzle_day(new_game(date=0, **given)) == date(2021, 6, 19)


@pytest.mark.parametrize(
    "given",
    [{"boards": 2}, {"absurdle": True}, {"length": 6}, {"language": "es"}, {"game": "fibble"}],
    ids=str,
)
def test_these_cannot(given):
    assert not is_daily(new_game(**given))
    with pytest.raises(TilewiseError):
        require_daily(new_game(**given))


def test_a_friends_share_text_must_be_of_the_games_puzzle():
    assert new_game(date=1500, friends=GRID).friends == ("02222", "22222")
    with pytest.raises(TilewiseError, match="puzzle 1,500, but this game is puzzle 1,501"):
        new_game(date=1501, friends=GRID)
