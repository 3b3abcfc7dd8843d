"""The ladder in particular positions and variants."""

import pytest

from tilewise.api.hints import hints as climb
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.game.rules import Rules
from tilewise.game.settings import Options
from tilewise.messages import percent
from tilewise.serializer import json_value
from tilewise.solver.slices import complete
from tilewise.solver.strategies import advise
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList


def position(rows, **settings):
    return Game(load_list("original"), parse_rows([rows]), rules=Rules().changed(**settings))


def texts(game, level=6, *answers, **options):
    return {hint.kind: hint.text for hint in climb(game, level, answer=answers, **options).hints}


def test_the_whole_ladder_for_two_words():
    assert texts(position("soare:00000 clint:01102")) == {
        "count": "2 words still fit.",
        "shape": "The word does not start with a vowel. Y is not counted.",
        "letter": "Test H next: its colour will tell you a lot.",
        "place": "The 1st letter is L.",
        "guess": "Play ABHOR. It is not the answer, but it tells all the likely words apart.",
        "likely": "It is LIGHT (50%) or LIMIT (50%).",
    }


def test_on_request_the_good_guess_is_that_of_best():
    game = position("salet:00100")
    best = complete(advise(game, Options())).suggestions[0].word
    assert texts(game, 5, likely_guess=True)["guess"].startswith(f"Play {best.upper()}.")
    two_left = texts(position("soare:00000 clint:01102"), 5, likely_guess=True)
    assert two_left["guess"] == "Play LIGHT. It narrows things down, and it could be right (50% likely)."


def test_one_candidate_still_gets_facts_but_no_guess():
    hints = texts(position("point:00011 house:00022"))
    assert list(hints) == ["count", "shape", "letter", "place", "likely"]
    assert hints["letter"] == "Try a second E: it is in the word more than once."


def test_the_last_open_tile_is_narrowed_and_not_filled():
    hints = texts(position("might:02222"), 4, "light")
    assert hints["letter"] == "Try L, R or S: one of them is in the word."
    assert hints["place"] == "The 1st letter is L or R."


def test_rows_that_spell_the_word_leave_only_the_count_and_the_answer():
    assert list(texts(position("angle:22211"), 6, "angel")) == ["count", "answer"]


def test_no_losing_guess_is_offered_for_the_last_row():
    game = position("might:02222 night:02222 sight:02222 fight:02222 right:02222")
    assert "guess" not in texts(game, 6, "light")
    assert "guess" in texts(game.undo(), 6, "light")
    assert "guess" not in texts(game)
    assert "guess" in texts(game, likely_guess=True)


def test_the_count_is_of_the_likely_words():
    words = WordList.from_words("own", [], {"cat": 500, "cot": 500, "cit": 1})
    assert texts(Game(words).add("cut", "202"), 1)["count"] == "2 likely words fit."


def test_an_answer_that_is_not_on_the_list():
    hints = texts(position("hippo:02002 gizzo:22202"), 6, "gizmo")
    assert hints["count"] == "The hidden word is not on the list of answers."
    assert hints["answer"] == "The answer is GIZMO."


def test_several_boards_get_hints_for_the_nearest_or_the_chosen_one():
    game = position("", boards=2).play("crane", "jolly", "crank")
    assert climb(game, 1).board == 1
    assert texts(game, 6, "jolly", "crank", board=0)["answer"] == "The answer is JOLLY."
    with pytest.raises(TilewiseError, match="Board 2 is solved"):
        texts(game.play("crank", "jolly", "crank"), board=1)


def test_absurdle_gets_certain_facts_or_advice():
    hints = texts(position("terns:00000 aphid:00000", absurdle=True))
    assert hints["letter"].startswith("Test ")
    assert not any("% likely" in text for text in hints.values())


@pytest.mark.parametrize(
    ("words", "shape"),
    [
        ("книга слово вечер улица время народ", "The word has 3 vowels."),
        ("שלום ספרי ילדה חלום", "The word has no repeated letter."),
    ],
)
def test_vowels_are_named_only_in_alphabets_that_have_them(words, shape):
    game = Game(WordList.from_words("own", words.split()))
    assert texts(game, 2, words.split()[3])["shape"] == shape


def test_a_won_game_has_no_hints():
    ladder = climb(position("light:22222"), 6)
    assert (ladder.hints, ladder.next) == ((), None)


@pytest.mark.parametrize(
    ("game", "level", "answers", "code"),
    [
        (position("salet:00111 title:01112"), 1, (), "contradiction"),
        (position("soare:00000"), 1, ("crane",), "wrong_colours"),
        (position(""), 7, (), "bad_option"),
        (position("", boards=2), 1, ("crane",), "bad_option"),
        (position("", absurdle=True), 1, ("crane",), "bad_option"),
    ],
)
def test_refusals_do_not_name_the_answer(game, level, answers, code):
    with pytest.raises(TilewiseError) as refusal:
        texts(game, level, *answers)
    assert refusal.value.code == code
    assert "crane" not in str(json_value(refusal.value)).lower()


def test_rounding_never_makes_a_doubt_certain():
    assert [percent(chance) for chance in (0.9999, 1, 0.0001, 0.5)] == ["over 99%", "100%", "under 1%", "50%"]
