import pytest

from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.solver.absurdle import adversary_pattern, shortest_win
from tilewise.solver.groups import groups_of
from tilewise.solver.slices import complete
from tilewise.solver.strategies import advise
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList

START = Game(load_list("original")).under(absurdle=True)


def test_the_adversary_keeps_the_largest_group():
    assert len(groups_of(START.words, "terns", START.fitting)) == 110
    assert adversary_pattern(START, "terns") == "00000"
    assert len(START.add("terns", "00000").candidates) == 256


@pytest.mark.parametrize(
    ("answers", "pattern"), [("abc axx", "200"), ("axx bca", "111"), ("bax xax", "100"), ("xax bxx", "010")]
)
def test_a_tie_goes_to_fewer_greens_then_fewer_yellows_then_lower_digits(answers, pattern):
    assert adversary_pattern(Game(WordList.from_words("test", answers.split())), "abc") == pattern


def test_the_search_finds_a_win_in_four():
    game = START
    for guess in complete(shortest_win(START)):
        game = game.add(guess, adversary_pattern(game, guess))
    assert (game.outcome, len(game.rows)) == ("won", 4)


def test_the_advice_wins_in_four_and_counts_the_guesses_to_go():
    game = START
    while not game.won:
        first = complete(advise(game, Options(limit=1))).suggestions[0]
        assert len(game.rows) + first.score == len(game.rows) + first.worst == 4
        game = game.add(first.word, adversary_pattern(game, first.word))


def test_two_words_take_two_guesses_because_the_adversary_dodges():
    game = START.add("reast", "00000").add("godly", "00000").add("chump", "11000")
    advice = complete(advise(game, Options(limit=3)))
    assert [(each.score, each.estimate) for each in advice.suggestions] == [(2, False)] * 3
    assert advice.proven
