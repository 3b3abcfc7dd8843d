import pytest

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.lab.bot.playing import play_day
from tilewise.solver.player import Player
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list


@pytest.mark.parametrize(("answer", "outcome"), [("gizmo", "won"), ("slatq", "lost"), ("zzxqy", "lost")])
def test_every_guess_is_one_that_the_real_game_accepts(answer, outcome):
    game = complete(play_day(load_list("open"), answer, Player(Options("entropy"), "slate")))
    assert game.outcome == outcome
    for number, row in enumerate(game.rows):
        assert row.guess in game.words
        assert Game(game.words, game.rows[:number]).under(hard=True).violation(row.guess) is None
