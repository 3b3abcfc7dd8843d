import pytest

from tilewise.game.game import Game
from tilewise.words.manifest import load_list


@pytest.mark.parametrize(("name", "length"), [("nyt", 5), ("open", 8)])
def test_the_browser_has_the_same_prior(bridge, name, length):
    status = bridge.ask("game.status", {"game": {"list": name, "length": length}, "limit": 0}).result
    game = Game(load_list(name, length))
    candidates = status["boards"][0]["candidates"]
    assert [each["word"] for each in candidates] == game.candidates
    assert candidates[0]["chance"] == pytest.approx(game.chance(game.candidates[0]), rel=1e-14)
