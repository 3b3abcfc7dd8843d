import pytest

from tilewise.features.bot import play_day
from tilewise.features.simulate import Player
from tilewise.lists.manifest import load_list
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.slices import complete


@pytest.mark.parametrize(("answer", "outcome"), [("gizmo", "won"), ("slatq", "lost"), ("zzxqy", "lost")])
def test_every_guess_is_one_that_the_real_game_accepts(answer, outcome):
    game = complete(play_day(load_list("open"), answer, Player(Options("entropy"), "slate")))
    assert game.outcome == outcome
    for number, row in enumerate(game.rows):
        assert row.guess in game.words
        assert Game(game.words, game.rows[:number], hard=True).violation(row.guess) is None
