from datetime import timedelta

import pytest

from tilewise.features.bot import play_day, words_before
from tilewise.features.simulate import Player
from tilewise.lists.english import known_history, nyt_list, use_history
from tilewise.lists.history import UNDATED_UNTIL, History
from tilewise.lists.manifest import load_list
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.slices import complete


def test_the_bot_knows_nothing_of_its_own_day_or_later_ones():
    earlier = known_history().extended("gayly")
    use_history(earlier.extended("woozy").extended("zzxqy"))
    try:
        assert words_before(earlier.until + timedelta(1)).digest == nyt_list(earlier).digest
    finally:
        use_history(History())


def test_a_day_of_the_undated_history_is_played_without_it():
    assert words_before(UNDATED_UNTIL) is load_list("open")


@pytest.mark.parametrize(("answer", "outcome"), [("gizmo", "won"), ("slatq", "lost"), ("zzxqy", "lost")])
def test_every_guess_is_one_that_the_real_game_accepts(answer, outcome):
    game = complete(play_day(UNDATED_UNTIL, answer, Player(Options("entropy"), "slate")))
    assert game.outcome == outcome
    for number, row in enumerate(game.rows):
        assert row.guess in game.words
        assert Game(game.words, game.rows[:number], hard=True).violation(row.guess) is None
