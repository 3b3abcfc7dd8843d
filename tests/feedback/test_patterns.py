import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.feedback.patterns import decode, encode
from tilewise.feedback.wordle import pattern_of
from tilewise.words.word_list import WordList


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("title", "elite", "11012"),
        ("sease", "essay", "11110"),
        ("error", "elder", "20002"),
        ("geese", "those", "00022"),
        ("balsa", "float", "01100"),
        ("añejo", "anejo", "20222"),
    ],
)
def test_repeated_and_foreign_letters(guess, answer, pattern):
    words = WordList.from_words("test", [answer])
    assert pattern_of(guess, answer) == pattern
    assert words.patterns.of_guess(guess, words.answers).tolist() == [encode(pattern)]


@st.composite
def word_lists(draw):
    length, alphabet = draw(st.integers(3, 10)), draw(st.sampled_from(["ab", "abcd", "añжω語e"]))
    return WordList.from_words(
        "test", draw(st.lists(st.text(alphabet, min_size=length, max_size=length), min_size=1))
    )


@given(word_lists())
def test_the_fast_paths_agree_with_the_plain_scorer(words):
    plain = np.array([[encode(pattern_of(guess, answer)) for guess in words.words] for answer in words.words])
    table, every, some = words.patterns, words.answers, words.answers[::-2]
    assert (table.matrix(every) == plain).all()
    assert (table.matrix(some, some) == plain[some][:, some]).all()
    assert (plain == np.array([table.of_guess(guess, every) for guess in words.words]).T).all()
    assert (table.of_parts(every)[:, table.parts[1]].sum(axis=1) == plain).all()


@given(st.text("012", min_size=3, max_size=10))
def test_a_code_gives_its_pattern_back(pattern):
    assert decode(encode(pattern), len(pattern)) == pattern
