import pytest

from tests.formats.chat.writing import read_grids
from tilewise import new_game
from tilewise.api.share_text import THEMES, share_text
from tilewise.errors import TilewiseError
from tilewise.formats.grids.shares import shares_in
from tilewise.game.game import Game
from tilewise.game.grid import Grid
from tilewise.words.manifest import load_list


def played(guesses, answers="light", **rules):
    game = Game(load_list("original")).under(boards=len(answers.split()), **rules)
    for guess in guesses.split():
        game = game.play(guess, *answers.split())
    return game


def test_the_games_own_text():
    text = share_text(played("soare clint light", hard=True), 1109)
    assert text == "Wordle 1,109 3/6*\n\n⬛⬛⬛⬛⬛\n⬛🟨🟨⬛🟩\n🟩🟩🟩🟩🟩"


def test_words_left():
    text = share_text(played("soare clint light"), words_left=True, theme="light")
    assert text == "Wordle 3/6\n\n⬜⬜⬜⬜⬜ 183\n⬜🟨🟨⬜🟩 2\n🟩🟩🟩🟩🟩"


def test_a_word_found_past_the_limit_is_a_loss():
    lines = share_text(played("might night sight tight fight right light"), 7).splitlines()
    assert lines == ["Wordle 7 X/6", "", *["⬛🟩🟩🟩🟩"] * 6]


def test_absurdle_has_no_limit():
    assert share_text(played("soare " * 7 + "light", absurdle=True)).startswith("Absurdle 8/∞\n")


def test_nerdle_has_its_own_squares():
    game = new_game(game="nerdle", rows="48-32=16:10011201")
    assert share_text(game, theme="light") == "Nerdle ?/6\n\n🟪⬛⬛🟪🟪🟩⬛🟪"


@pytest.mark.parametrize("top_n", [0, 500])
def test_a_language_is_named_and_reads_back(top_n):
    text = share_text(new_game(language="es", top_n=top_n, rows="señor:22222"), 12)
    assert text == "Wordle (Español) 12 1/6\n\n🟩🟩🟩🟩🟩"
    assert read_grids(text) == [Grid(("22222",), 12)]


def test_two_boards_stand_side_by_side():
    text = share_text(played("light limit", "light limit"))
    assert text == "Dordle 2/7\n\n🟩🟩🟩🟩🟩 🟩🟩⬛⬛🟩\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("words_left", [False, True])
@pytest.mark.parametrize("answers", ["light", "clint light crane", "light crane clint pound"])
def test_what_is_written_reads_back(theme, words_left, answers):
    game = played("soare clint crane pound light", answers)
    grids = read_grids(share_text(game, 1109, words_left=words_left, theme=theme))
    boards = [tuple(row.pattern for row in board.rows) for board in game.each_board]
    assert [grid.patterns for grid in grids] == boards
    assert grids[0] == Grid(boards[0], 1109)


def test_an_unfinished_game_has_no_score():
    assert read_grids(text := share_text(played("soare"), 5)) == [Grid(("00000",), 5)]
    assert text.startswith("Wordle 5 ?/6")


def test_an_empty_game_is_refused():
    with pytest.raises(TilewiseError, match="nothing to share"):
        share_text(played(""))


@pytest.mark.parametrize(
    ("boards", "title"),
    [(3, "3-board Wordle"), (11, "11-board Wordle"), (16, "Sedecordle"), (32, "Duotrigordle")],
)
def test_any_number_of_boards_has_a_heading_and_reads_back(boards, title):
    words = load_list("original")
    text = share_text(played("soare clint", " ".join(words.spell(words.answers[:boards]))), 7)
    assert text.startswith(f"{title} 7 ?/{boards + 5}\n")
    assert len(read_grids(text)) == boards


def test_a_lie_that_is_all_green_does_not_end_a_shared_grid():
    game = new_game(
        game="fibble", rows="crane:10110 moist:22000 lingo:00022 tango:22222 manga:02220 mango:22222"
    )
    (share,) = shares_in(share_text(game))
    assert (share.heading.guesses, len(share.boards[0])) == (6, 6)


@pytest.mark.parametrize(
    ("heading", "hard"),
    [
        ("*Wordle 1,880 4/6*", False),
        ("*Wordle 1,880 4/6**", True),
        ("**Wordle 1,880 4/6**", False),
        ("**Wordle 1,880 4/6***", True),
        ("*Wordle* 1,880 4/6*", True),
        ("* Wordle 1,880 4/6*", True),
        ("*Wordle 1,880 4/6", False),
    ],
)
def test_bold_type_is_not_taken_for_hard_mode(heading, hard):
    assert [share.heading.hard for share in shares_in(heading)] == [hard]
