"""Clues to the meaning, and whether a friend's own gives the word away."""

import pytest

from tilewise import hints, new_game
from tilewise.coach.hints.meaning import written_clue
from tilewise.coach.hints.relatives import gives_away
from tilewise.words.clues import clue_for
from tilewise.words.history import packaged_history
from tilewise.words.manifest import load_list


def clues(word, game=None, clue=""):
    ladder = hints(game or new_game("open"), 0, answer=word, meaning=True, clue=clue)
    return {hint.kind: hint.text for hint in ladder.hints}


def test_every_past_answer_gets_its_written_clue():
    words = load_list("open")
    for answer in packaged_history().answers:
        assert written_clue(words, answer).text == clue_for(answer)


def test_a_friends_clue_comes_first_then_the_part_of_speech_then_the_written_clue():
    assert list(clues("puppy", clue="Woof").items()) == [
        ("clue", "Your friend says: “Woof”"),
        ("part", "It can be a noun."),
        ("meaning", clue_for("puppy")),
    ]


@pytest.mark.parametrize(
    ("word", "start"),
    [("garden", "A dictionary says"), ("runner", "A dictionary says"), ("kicked", "It is a form")],
)
def test_a_word_without_a_written_clue_gets_a_definition_that_does_not_name_it(word, start):
    text = clues(word, new_game("open", length=6))["meaning"]
    assert text.startswith(start)
    assert not gives_away(text, word)


def test_only_english_words_have_clues():
    assert "meaning" in clues("pasta")
    assert clues("pasta", new_game(language="es")) == {}
    assert clues("pasta", new_game(["pasta", "zzzzq", "qqqqz"])) == {}


@pytest.mark.parametrize(
    "clue", ["A LIGHTHOUSE", "l-i-g-h-t", "thgil", "ｌｉｇｈｔ", "Not so light!", "sun-lighted"]
)
def test_a_clue_that_gives_the_word_away(clue):
    assert gives_away(clue, "light")


@pytest.mark.parametrize(("clue", "word"), [("Rhymes with night", "light"), ("The one for you", "other")])
def test_a_fair_clue(clue, word):
    assert not gives_away(clue, word)
