import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise import TilewiseError, WordList, new_game
from tilewise.game.clues import MAX_CLUE_TEXT, parse_clues

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@pytest.mark.parametrize(
    "yellow",
    [
        "f3, R21, E3, e5",
        "r12e35f3",
        " r 1 2; e:3,5 f=3 ",
        "12r 35e 3f",
        "r1 r1 r2\ne53,f3,",
        "ｒ１２ e35 f3",
        "rr... ..e.e ..f..",
    ],
)
def test_yellows_however_they_are_typed(yellow):
    assert parse_clues(5, yellow=yellow) == parse_clues(5, yellow="r12, e35, f3")


@pytest.mark.parametrize(
    "green", ["E4R5", "r5 e4", "4e,5r", "...er", "___ER", "_ _ _ e r", "…er", "e-4, r-5", "???er"]
)
def test_greens_however_they_are_typed(green):
    assert parse_clues(5, green=green).at == ((3, "e"), (4, "r"))


def test_greys_however_they_are_typed():
    assert parse_clues(5, gray="A, i s;T t").most == (("a", 0), ("i", 0), ("s", 0), ("t", 0))


@pytest.mark.parametrize("text", ["", " , ", "....."])
def test_no_clues(text):
    assert parse_clues(5, gray=text, green=text, yellow=text) is None


def test_the_tenth_slot():
    assert parse_clues(10, yellow="a10, b110").not_at == ((0, "b"), (9, "a"), (9, "b"))


def test_a_yellow_needs_no_slot():
    assert new_game("original", green="wo...", yellow="z").candidates == ["woozy"]


def test_a_grey_that_is_also_green_or_yellow_has_no_further_copies():
    assert "fever" in new_game("original", green="f1 e4 r5").candidates
    assert new_game("original", green="f1 e4 r5", gray="ei").candidates == ["flyer", "foyer"]
    assert all(word.count("e") == 1 for word in new_game("original", yellow="e1", gray="e").candidates)


def test_clues_combine_with_rows_and_bind_hard_mode():
    game = new_game("original", rows="soare:00000 clint:01102", yellow="g1", hard=True)
    assert game.candidates == ["light"]
    assert game.violation("limit") == "Guess must contain G"


def test_other_alphabets():
    words = WordList.from_words("es", ["añejo", "anejo"])
    assert new_game(words, green="N\u03032").candidates == ["añejo"]


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ({"green": "e4", "yellow": "e4"}, "E is both green and yellow in slot 4."),
        ({"green": "e4 a4"}, "A and E are both green in slot 4."),
        ({"yellow": "e12345"}, "E is in the word, but no slot is left for it."),
        ({"yellow": "e1234", "green": "r5"}, "E is in the word, but no slot is left for it."),
        ({"yellow": "abcdef"}, "The word has 5 letters, but it would need A, B, C, D, E, F."),
        (
            {"rows": "crane:00002", "gray": "e"},
            "E is in the word by the row CRANE, but it is grey by the clues.",
        ),
        (
            {"rows": "crane:00000", "yellow": "a1"},
            "A is in the word by the clues, but it is grey by the row CRANE.",
        ),
        ({"rows": "crane:00002", "green": "y5"}, "Slot 5 is Y by the clues, but E by the row CRANE."),
        ({"rows": "crane:00001", "green": "e5"}, "Slot 5 is E by the clues, but not E by the row CRANE."),
        ({"rows": "crane:00001", "yellow": "e1234"}, "E is in the word, but no slot is left for it."),
    ],
)
def test_a_clash_is_named(clues, message):
    with pytest.raises(TilewiseError) as caught:
        new_game("all", **clues)
    assert (caught.value.code, caught.value.message) == ("contradiction", message)


def test_a_row_may_show_that_a_grey_and_yellow_letter_is_there_twice():
    with pytest.raises(
        TilewiseError, match="E is 2 times in the word by the row GEESE, but only 1 by the clues"
    ):
        new_game("all", rows="geese:01100", gray="e", yellow="e2")


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ({"green": "e6"}, "slots run from 1 to 5"),
        ({"green": "e0"}, "slots run from 1 to 5"),
        ({"green": "e"}, "needs a slot"),
        ({"yellow": "3"}, "needs a letter"),
        ({"gray": "a1"}, "'1' in the grey letters is not a letter"),
        ({"yellow": "e²"}, "not a letter"),
        ({"gray": "a" * (MAX_CLUE_TEXT + 1)}, "at most 1,000"),
    ],
)
def test_bad_clues(clues, cause):
    with pytest.raises(TilewiseError, match=cause):
        parse_clues(5, **clues)


TYPED = st.text(max_size=12) | st.text("aeR0123456 ,._", max_size=12)


@SEEDED
@given(TYPED, TYPED, TYPED, st.integers(3, 10))
def test_any_text_gives_clues_or_an_error(gray, green, yellow, length):
    for clue in ({"gray": gray}, {"green": green}, {"yellow": yellow}):
        with contextlib.suppress(TilewiseError):
            clues = parse_clues(length, **clue)
            assert clues is None or all(0 <= slot < length for slot, _ in clues.at + clues.not_at)


WORDS = st.sampled_from(["geese", "error", "elder", "sassy", "crane", "essay", "allay", "title"])


@SEEDED
@given(WORDS, WORDS, WORDS)
def test_true_clues_never_clash_or_lose_the_answer(answer, guess, other):
    row = new_game("all").play(guess, answer).rows[0]
    slots = list(enumerate(zip(other, answer, strict=True), 1))
    game = new_game(
        "all",
        rows=str(row),
        gray="".join(letter for letter in other if letter not in answer),
        green=" ".join(f"{letter}{slot}" for slot, (letter, wanted) in slots if letter == wanted),
        yellow=" ".join(f"{letter}{slot}" for slot, (letter, wanted) in slots if wanted != letter in answer),
    )
    assert game.chance(answer) > 0
