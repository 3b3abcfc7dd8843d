from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise.api import json_value
from tilewise.coach.repair import diagnose, rare_word_note, require_fit
from tilewise.errors import TilewiseError
from tilewise.game.clues import parse_clues
from tilewise.game.game import Game
from tilewise.game.rows import Row, parse_rows
from tilewise.game.rules import Rules
from tilewise.solver.slices import complete
from tilewise.words.manifest import load_list
from tilewise.words.word_list import WordList
from tools.bench.repair import PLAYERS, shares_found

SMALL = WordList.from_words("small", ["".join(letters) for letters in product("abñ", repeat=3)][::2])


def game_of(text, words="original", friends=(), clues=None, **rules):
    rows = parse_rows([text])
    words = load_list(words) if isinstance(words, str) else words
    game = Game(words, rows, rules=Rules().changed(boards=len(rows[0].patterns), **rules), friends=friends)
    return replace(game, clues=clues) if clues else game


def diagnosis_of(*arguments, **rules):
    return complete(diagnose(game_of(*arguments, **rules)))


def first(*arguments, **rules):
    return json_value(diagnosis_of(*arguments, **rules).repairs[0])


@pytest.mark.parametrize("name", ["nyt", "open", "original", "all"])
def test_a_yellow_on_the_wrong_copy(name):
    with pytest.raises(TilewiseError, match="No word colours TITLE this way") as refusal:
        require_fit(game_of("salet:00111 title:01112", name))
    error = json_value(refusal.value)
    repair = error["repairs"][0]
    assert (error["code"], repair["kind"]) == ("contradiction", "copy")
    assert repair["rows"] == ["salet:00111", "title:11012"]
    assert repair["tiles"] == [{"board": 0, "row": 1, "col": 0}, {"board": 0, "row": 1, "col": 2}]
    assert "ELITE" in refusal.value.__notes__[0]


def test_a_wrong_colour_names_the_clash():
    found = diagnosis_of("soare:00010 clint:01102 light:22222")
    assert found.message == "No word fits. The word has 5 letters, but it would need G, H, I, L, R, T."
    assert found.repairs[0].message == "In SOARE, make the R grey."


@pytest.mark.parametrize("typed", ["clinr", "clnit"])
def test_a_mistyped_letter(typed):
    repair = first(f"soare:00000 {typed}:01102 light:22222")
    assert (repair["kind"], repair["rows"][1]) == ("letter", "clint:01102")


def test_a_list_that_is_too_narrow_names_the_words_and_offers_the_wider_one():
    with pytest.raises(TilewiseError, match=r"accepted words fit: GIZMO.*wider list") as refusal:
        require_fit(game_of("hippo:02002 gamut:20100"))
    wider = next(each for each in refusal.value.details["repairs"] if each["kind"] == "list")
    assert (wider["list"], wider["rows"]) == ("nyt", ["hippo:02002", "gamut:20100"])


def test_the_most_frequent_words_are_a_narrow_list_too():
    found = diagnosis_of("hippo:02002 gamut:20100", load_list("open").top(1000))
    assert "gizmo" in found.outside
    assert "open" in [repair.list for repair in found.repairs]


def test_an_own_list_names_its_other_guesses_and_offers_no_english():
    words = WordList.from_words("own", ["añejo", "niñez"], {"señor": 1, "sueño": 1})
    found = complete(diagnose(Game(words).play("señor", "añejo")))
    assert found.outside == ("añejo",)
    assert not any(repair.list for repair in found.repairs)


def test_a_row_that_was_never_coloured_can_be_taken_out():
    assert first("light:00000 clint:01102 might:02222")["rows"] == ["clint:01102", "might:02222"]


def test_two_mistakes_are_mended_together():
    rows = first("soare:00010 clint:21102 might:02222 light:22222")["rows"]
    assert rows == ["soare:00000", "clint:01102", "might:02222", "light:22222"]


def test_every_broken_board_is_mended_and_the_others_are_left():
    repair = first(
        "soare:00010/00212/02000 clint:01102/20021/00020 light:22222/00000/00000 crane:/22222/00020"
    )
    assert [row.split(":")[1] for row in repair["rows"][:2]] == ["00000/00212/02000", "01102/20020/00020"]
    assert {tile["board"] for tile in repair["tiles"]} == {0, 1}


def test_colours_entered_on_each_others_board():
    repair = first("soare:00212/00000 clint:01102/20020 light:22222/00000")
    assert (repair["kind"], repair["rows"][0]) == ("boards", "soare:00000/00212")


def test_hard_mode_is_evidence():
    # Under hard mode the real game would have refused CLINT after a yellow R.
    chances = [first("soare:00010 clint:01102 might:02222", hard=hard)["chance"] for hard in (False, True)]
    assert chances[1] > chances[0]


def test_friends_grids_and_clues_can_be_the_slip():
    found = diagnosis_of("soare:00000 clint:01102", friends=("22221",))
    assert "friends' grids" in found.message
    assert found.repairs[0].drops == ("friends",)
    clues = parse_clues(5, green="q1 q2")
    assert first("soare:00000", clues=clues, friends=("22221",))["drops"] == ["friends", "clues"]


def test_only_rare_words_get_a_gentle_note():
    game = game_of("soare:00000 clint:01102 might:02222", "open")
    assert rare_word_note(game) is None
    rare = game_of("soare:00000 clint:01120", "nyt")
    require_fit(rare)
    assert rare_word_note(rare).startswith("Only very rare words fit.")
    for repair in complete(diagnose(rare)).repairs:
        assert repair.size == 1
        assert not rare.words.rare[repair.game.fitting].all()


@pytest.mark.parametrize("text", ["soare:00000", "hippo:02002 gizmo:22222", "soare:00000 lixyt:22222"])
def test_a_sound_game_and_a_win_off_the_list_need_no_repair(text):
    assert diagnosis_of(text) is None


def test_a_close_call_is_a_question_with_choices():
    with pytest.raises(TilewiseError, match="Check PLANC against your game") as refusal:
        require_fit(game_of("tarse:01010 planc:00202", "open"))
    details = refusal.value.details
    assert not details["sure"]
    assert {"planc:00201", "planc:00200"} <= {repair["rows"][1] for repair in details["repairs"]}
    assert all("% likely" in note for note in refusal.value.__notes__)


def test_a_repair_that_is_far_ahead_needs_no_question():
    found = diagnosis_of("salet:00111 title:01112")
    assert (found.sure, found.question) == (True, None)


def test_rows_that_a_known_answer_agrees_with_need_no_repair():
    game = game_of("crane:00220 piano:00222")
    assert complete(diagnose(game)).problem == "contradiction"
    assert complete(diagnose(game, ["guano"])) is None


def test_a_known_answer_leaves_its_right_tiles_alone_and_stays_hidden():
    found = complete(diagnose(game_of("crane:00220 piano:00221 quart:02200"), ["guano"]))
    assert [repair.message for repair in found.repairs] == ["In PIANO, make the O green."]
    assert not found.outside


def test_no_message_names_a_candidate():
    found = diagnosis_of("salet:00111 title:01112")
    assert "ELITE" not in found.message + "".join(repair.message for repair in found.repairs)


def test_the_true_rows_are_nearly_always_among_the_first_three():
    _, found, sure, right_when_sure = shares_found("nyt", PLAYERS["fresh letters"], games=80, seed=3)
    assert min(found, right_when_sure) >= 0.95
    assert 0.5 < sure < 1


@st.composite
def any_game(draw):
    boards = draw(st.integers(1, 3))
    pattern = st.text("012", min_size=3, max_size=3)
    patterns = st.lists(pattern | st.just("222"), min_size=boards, max_size=boards).map("/".join)
    rows = draw(st.lists(st.builds(Row, st.text("abñz", min_size=3, max_size=3), patterns), max_size=6))
    game = Game(SMALL, tuple(rows), rules=Rules().changed(boards=boards))
    if boards > 1:
        return game
    return replace(game.under(hard=draw(st.booleans())), friends=tuple(draw(st.lists(pattern, max_size=2))))


@given(any_game())
def test_whatever_the_rows_there_is_a_repair_and_each_one_fits(game):
    found = complete(diagnose(game))
    if found is None:
        assert all(len(board.fitting) or board.won for board in game.each_board)
        return
    chances = [repair.chance for repair in found.repairs]
    assert chances == pytest.approx(sorted(chances, reverse=True))
    assert 0 < sum(chances) <= 1 + 1e-9
    for repair in found.repairs:
        assert all(len(board.fitting) for board in repair.game.each_board)
