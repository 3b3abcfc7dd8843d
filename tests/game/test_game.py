import pytest

from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.rows import Row, parse_rows
from tilewise.game.rules import Rules
from tilewise.words.manifest import load_list


def game(name, rows="", **rules):
    return Game(load_list(name), parse_rows([rows]), rules=Rules().changed(**rules))


def test_rows_narrow_the_candidates():
    first = game("original").add("SOARE", "bbbbb")
    assert len(first.candidates) == 183
    assert first.add("clint", "01102").candidates == ["light", "limit"]


@pytest.mark.parametrize(
    ("name", "rows", "word"), [("nyt", "hippo:02002", "gizmo"), ("open", "crate:01001 opsin:10200", "roses")]
)
def test_a_word_outside_the_old_list_can_be_the_answer(name, rows, word):
    assert word in game(name, rows).candidates
    assert word not in game("original", rows).candidates


def test_likely_words_come_first_and_chances_add_up():
    position = game("open", "later:02000 spink:20000 vouch:00000")
    chances = [position.chance(word) for word in position.candidates]
    assert "sassy" in position.candidates[:3]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    assert position.words.rare[position.likeliest[-1]]


def test_a_guess_need_not_be_on_the_list():
    assert game("original", "lighz:22220").candidates == ["light"]


@pytest.mark.parametrize(
    ("misses", "found", "absurdle", "outcome"),
    [
        (5, 0, False, "playing"),
        (5, 1, False, "won"),
        (6, 0, False, "lost"),
        (6, 1, False, "lost"),
        (9, 1, True, "won"),
    ],
)
def test_the_outcome(misses, found, absurdle, outcome):
    assert (
        game("original", "soare:00000 " * misses + "light:22222" * found, absurdle=absurdle).outcome
        == outcome
    )


def test_a_guess_goes_to_every_open_board_and_undo_takes_it_off_all():
    answers = ["light", "crane", "limit", "soapy"]
    before = game("original", boards=4).play("light", *answers)
    after = before.play("crane", *answers)
    assert str(after.rows[1]) == "crane:/22222/00000/00200"
    assert [board.won for board in after.each_board] == [True, True, False, False]
    assert (after.guess_limit, after.guesses_left) == (9, 7)
    assert [len(board.rows) for board in after.undo().each_board] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"boards": 33}, "boards must be a whole number from 1 to 32"),
        ({"rows": (Row("soare", "00000"),) * 51}, "at most 50 rows"),
        ({"rows": (Row("soar", "0000"),)}, "4 letters"),
        ({"rows": (Row("soare", "00000"),), "boards": 2}, "one pattern a board"),
        ({"boards": 2, "hard": True}, "one board"),
    ],
)
def test_an_impossible_game_is_refused(rules, cause):
    settings = {name: value for name, value in rules.items() if name != "rows"}
    with pytest.raises(TilewiseError, match=cause):
        Game(load_list("original"), rules.get("rows", ()), Rules().changed(**settings))
