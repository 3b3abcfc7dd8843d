import itertools
import pickle

import pytest

from tilewise.errors import TilewiseError
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList


def test_answers_join_the_guesses_and_their_weights_become_a_prior():
    words = WordList.from_words("test", ["CAT", "dog", "cat"], {"Emu": 3, "dog": 1})
    assert words.words == ("cat", "dog", "emu")
    assert words.prior.tolist() == [0, 0.25, 0.75]
    assert not words.is_even


@pytest.mark.parametrize(
    ("guesses", "weights", "cause"),
    [
        (["cat", "goat"], None, "mixes words of 3 and 4"),
        ([], None, "no word"),
        (["cat"], {"cat": -1}, "0 or more"),
        (map("".join, itertools.product("abcdefgh", repeat=6)), None, "limit is 200,000"),
    ],
)
def test_a_list_that_cannot_be_played_is_refused(guesses, weights, cause):
    with pytest.raises(TilewiseError, match=cause):
        WordList.from_words("test", guesses, weights)


def test_top_keeps_the_most_frequent_words():
    words = load_list("all").top(100)
    assert len(words) == 100
    assert "about" in words
    assert "soare" not in words


def test_the_digest_follows_the_prior_and_survives_a_copy():
    words = load_list("nyt")
    assert pickle.loads(pickle.dumps(words)).digest == words.digest != load_list("open").digest
