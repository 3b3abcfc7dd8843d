"""The written clues cover the likely words, and none gives its word away."""

import gzip
import re

import pytest

from tilewise import new_game
from tilewise.coach.hints.relatives import gives_away
from tilewise.words.clues import clue_for, written_clues
from tilewise.words.data import data_path
from tilewise.words.definitions import WRITTEN, senses_of
from tilewise.words.english import original_answers

SPELLING_FACT = re.compile(r"\b(spelt|spelled|spelling|misspel\w+|rhymes|anagram|vowels?|_+)\b")


def faults(word, clue):
    found = {
        "shows the word or a relative": gives_away(clue, word),
        "tells of its spelling": SPELLING_FACT.search(clue),
        "has over ten words": len(clue.split()) > 10,
        "needs a capital, and no full stop": clue[0].islower() or clue.endswith("."),
    }
    return [fault for fault, present in found.items() if present]


@pytest.fixture(scope="module")
def words():
    """The list on a fixed day, so that newer answers cannot fail a test."""
    return new_game("nyt", date="2026-08-22").words


def test_no_clue_has_a_fault():
    assert {word: found for word, clue in written_clues().items() if (found := faults(word, clue))} == {}


@pytest.mark.parametrize(
    ("word", "clue"),
    [("sunny", "Full of sun"), ("snipe", "Hunt or shoot ___"), ("grape", "It rhymes with tape")],
)
def test_the_check_finds_a_leak(word, clue):
    assert faults(word, clue)


def test_every_past_original_and_likely_answer_has_a_clue_and_a_definition(words):
    likely = {word for word, rare in zip(words, words.rare, strict=True) if not rare}
    wanted = likely | set(original_answers()) | set(words.history.latest)
    assert sorted(word for word in wanted if not clue_for(word) or not senses_of(word)) == []


def test_every_everyday_word_has_a_definition(words):
    assert [
        word for word, known in zip(words, words.everyday, strict=True) if known and not senses_of(word)
    ] == []


@pytest.mark.parametrize("name", ["clues.txt", WRITTEN])
def test_a_written_file_has_each_accepted_word_once_and_in_order(words, name):
    listed = [line.partition("\t")[0] for line in data_path(name).read_text("utf-8").splitlines()[1:]]
    assert listed == sorted(set(listed) & set(words))


def test_clues_and_definitions_are_a_small_download():
    files = "clues.txt", WRITTEN, "definitions-5.txt"
    assert sum(len(gzip.compress(data_path(name).read_bytes())) for name in files) <= 450_000
