import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.words.manifest import load_list

ORIGINAL = load_list("original")


@pytest.mark.parametrize(
    ("rows", "guess", "message"),
    [
        ("crane:20100 cacti:22110", "caput", "Guess must contain C twice"),
        ("alley:01100", "slows", "Guess must contain L twice"),
        ("tarse:02001", "pagle", None),
        ("tarse:02001", "tares", None),
        ("tarse:02001", "ocean", "2nd letter must be A"),
        ("salet:00100", "round", "Guess must contain L"),
    ],
)
def test_the_games_own_messages(rows, guess, message):
    game = Game(load_list("nyt"), parse_rows([rows])).under(hard=True)
    assert game.violation(guess) == message
    assert (guess in game.words.spell(game.legal)) == (message is None)
    assert Game(game.words, game.rows).violation(guess) is None


@given(st.lists(st.sampled_from(ORIGINAL.words), min_size=3, max_size=3))
def test_the_legal_guesses_are_those_without_a_violation(words):
    game = Game(ORIGINAL.top(1500)).under(hard=True).play(words[0], words[2]).play(words[1], words[2])
    assert game.words.spell(game.legal) == [word for word in game.words.words if not game.violation(word)]
    assert game.violation(words[2]) is None
