import hashlib

import numpy as np
import pytest

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.words.data import data_path
from tilewise.words.english import nyt_list, original_answers
from tilewise.words.history import history_on
from tilewise.words.manifest import ENGLISH_LISTS, LENGTHS, load_list

DIGESTS = {
    "guesses": "ba86911aea83d038",
    "original-answers": "f40e47975cf360ff",
    "original-guesses": "feacc549249b5dcb",
}


def chance(words, word):
    return words.prior[words.index[word]]


@pytest.mark.parametrize("name", DIGESTS)
def test_the_files_are_the_published_lists(name):
    text = data_path(f"{name}.txt").read_text()
    assert hashlib.sha256(text.encode()).hexdigest().startswith(DIGESTS[name])


def test_the_past_answers_are_those_of_a_second_published_list():
    lines = sorted(data_path("past-answers.txt").read_text().splitlines(keepends=True))
    assert hashlib.sha256("".join(lines).encode()).hexdigest().startswith("a2bd26f7e3e58bf2")


@pytest.mark.parametrize(
    ("name", "guesses", "answers"), [("open", 14855, 14855), ("original", 12972, 2315), ("all", 14855, 14855)]
)
def test_sizes(name, guesses, answers):
    assert (len(load_list(name)), len(load_list(name).answers)) == (guesses, answers)


@pytest.mark.parametrize("name", ENGLISH_LISTS)
def test_every_list_has_a_prior_and_zipf_frequencies(name):
    words = load_list(name)
    assert words.prior.sum() == pytest.approx(1)
    assert words.words[words.frequency.argmax()] == "about"
    assert words.frequency[words.index["laser"]] == 4.2
    assert (words.history is not None) == (name == "nyt")


def test_open_cannot_tell_which_original_answers_are_used():
    assert len({chance(load_list("open"), word) for word in original_answers()}) == 1


@pytest.mark.parametrize(
    ("name", "rows", "word", "within"),
    [
        ("nyt", "hippo:02002", "gizmo", 5),
        ("open", "crate:01001 opsin:10200", "roses", 2),
        ("open", "later:02000 spink:20000 vouch:00000", "sassy", 1),
    ],
)
def test_familiar_words_are_not_buried(name, rows, word, within):
    words = nyt_list(history_on("2025-09-30")) if name == "nyt" else load_list(name)
    assert word in Game(words, parse_rows(rows.split())).candidates[:within]
    assert not words.rare[words.index[word]]


@pytest.mark.parametrize(
    ("likelier", "other"), [("nexus", "necks"), ("panda", "paned"), ("latex", "bitch"), ("cakes", "cavas")]
)
def test_form_and_familiarity_count(likelier, other):
    assert chance(load_list("open"), likelier) > 2 * chance(load_list("open"), other)


@pytest.mark.parametrize(
    ("length", "word", "inflected"),
    [(4, "door", "dogs"), (6, "garden", "tables"), (7, "kitchen", "planted"), (8, "mountain", "kitchens")],
)
def test_other_lengths_have_priors(length, word, inflected):
    words = load_list("nyt", length)
    assert {len(each) for each in words.words} == {length}
    assert list(words.words) == sorted(set(words.words))
    assert chance(words, word) > 3 * chance(words, inflected) > 0
    assert np.ptp(load_list("all", length).prior) == 0


@pytest.mark.parametrize(
    ("name", "length", "code"),
    [
        ("times", 5, "unknown_list"),
        ("nyt", LENGTHS[0] - 1, "bad_length"),
        ("all", LENGTHS[-1] + 1, "bad_length"),
        ("original", 6, "bad_length"),
    ],
)
def test_refusals(name, length, code):
    with pytest.raises(TilewiseError) as caught:
        load_list(name, length)
    assert caught.value.code == code
