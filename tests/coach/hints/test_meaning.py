"""Clues to the meaning, on every past answer."""

import re

import pytest

from tilewise.coach.hints.meaning import meaning_hints
from tilewise.coach.hints.relatives import gives_away
from tilewise.words.definitions import senses_of
from tilewise.words.history import packaged_history
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList


def clues(word, words=None, clue=""):
    return {hint.step.kind: hint.text for hint in meaning_hints(words or load_list("open"), word, clue)}


@pytest.fixture(scope="module")
def past():
    return {answer: clues(answer) for answer in packaged_history().answers}


def test_nearly_every_past_answer_gets_a_definition(past):
    assert sum("meaning" in told for told in past.values()) >= 0.95 * len(past)


def test_no_clue_shows_its_word_its_stem_or_its_start(past):
    for answer, told in past.items():
        text = " ".join(told.values()).lower()
        definition = re.sub(r"(as|it is a form of) an? \w+:", "", told.get("meaning", "").lower())
        assert answer not in text
        for stem in {answer, *(sense.of for sense in senses_of(answer))}:
            assert not re.search(rf"\b(?!that|this|with|from|than){stem[:4]}", definition), (answer, text)


@pytest.mark.parametrize(
    ("word", "relative"),
    [
        ("baker", "bake"),
        ("sunny", r"\bsun"),
        ("pride", "proud"),
        ("teeth", "tooth"),
        ("geese", "goose"),
        ("fifth", "five"),
        ("depth", "deep"),
        ("unfit", r"\bfit"),
        ("dying", r"\bdie|death"),
        ("thief", "theft"),
        ("snafu", "fuck"),
    ],
)
def test_a_definition_hides_relatives_that_are_spelt_otherwise(word, relative):
    assert not re.search(relative, clues(word)["meaning"])


def test_a_friends_clue_comes_first_then_the_part_of_speech_then_the_definition():
    assert list(clues("puppy", clue="Woof").items()) == [
        ("clue", "Your friend says: “Woof”"),
        ("part", "It can be a noun."),
        ("meaning", "As a noun: a young dog."),
    ]
    assert clues("geese")["meaning"].startswith("It is a form of a noun: ")


def test_only_english_words_are_defined():
    assert "meaning" in clues("pasta")
    assert clues("pasta", load_list("es")) == {}
    assert clues("pasta", WordList.from_words("own", ["pasta", "zzzzq", "qqqqz"])) == {}


@pytest.mark.parametrize(
    "clue", ["A LIGHTHOUSE", "l-i-g-h-t", "thgil", "ｌｉｇｈｔ", "Not so light!", "sun-lighted"]
)
def test_a_clue_that_gives_the_word_away(clue):
    assert gives_away(clue, "light")


@pytest.mark.parametrize(("clue", "word"), [("Rhymes with night", "light"), ("The one for you", "other")])
def test_a_fair_clue(clue, word):
    assert not gives_away(clue, word)
