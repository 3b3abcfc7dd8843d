from hypothesis import given
from hypothesis import strategies as st

from tilewise.feedback.wordle import pattern_of
from tilewise.game.game import Game
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList

WORDS = WordList.from_words("own", load_list("all").words[::120])
GIVEN = {answer: {pattern_of(guess, answer) for guess in WORDS.words} for answer in WORDS.words}


@given(st.lists(st.text("012", min_size=5, max_size=5), max_size=2))
def test_an_answer_stays_if_some_guess_gives_each_pattern(patterns):
    expected = [answer for answer in WORDS.words if set(patterns) <= GIVEN[answer]]
    assert Game(WORDS, friends=tuple(patterns)).candidates == expected


def test_friends_may_play_words_outside_the_most_frequent_ones():
    words = load_list("open").top(100)
    assert "22220" not in {pattern_of(guess, "about") for guess in words.words}
    possible = {pattern_of(guess, "about") for guess in load_list("open").words}
    assert "about" in Game(words, friends=tuple(sorted(possible))).candidates
