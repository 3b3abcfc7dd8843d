"""The named games, through the library, links and the command line."""

import io
import json
import re
from pathlib import Path

import pytest

import tilewise
from tilewise import TilewiseError
from tilewise.cli.main import main
from tilewise.game.presets import GAMES

OTHERS = {"nerdle": "12+35=47", "fibble": "light", "peaks": "light", "word500": "light"}


def started(name):
    if name == "nerdle":
        return tilewise.new_game(game=name).play("48-32=16", OTHERS[name])
    return tilewise.new_game(game=name, top_n=600).play("later", "light")


def test_each_game_has_its_boards_and_guesses_and_no_history():
    games = {name: tilewise.new_game(game=name) for name in GAMES}
    assert {name: (game.boards, game.guess_limit, game.words.name) for name, game in games.items()} == {
        "wordle": (1, 6, "nyt"),
        "dordle": (2, 7, "open"),
        "quordle": (4, 9, "open"),
        "octordle": (8, 13, "open"),
        "sedecordle": (16, 21, "open"),
        "duotrigordle": (32, 37, "open"),
        "absurdle": (1, None, "original"),
        "nerdle": (1, 6, "nerdle"),
        "fibble": (1, 9, "open"),
        "peaks": (1, 6, "open"),
        "word500-standard": (1, 8, "open"),
        "word500-plus": (1, 8, "open"),
        "word500": (1, 8, "open"),
    }
    assert [game.preset.name for game in games.values()] == list(GAMES)


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "quordle", "boards": 2},
        {"game": "fibble", "hard": True},
        {"game": "nerdle", "language": "es"},
    ],
)
def test_a_setting_that_the_game_rules_out_is_named(settings):
    with pytest.raises(TilewiseError, match=f"cannot be played with the setting {list(settings)[1]}"):
        tilewise.new_game(**settings)


@pytest.mark.parametrize("name", OTHERS)
def test_links_keep_the_game(name):
    game = started(name)
    for readable in (True, False):
        opened = tilewise.open_link(tilewise.make_link(game, readable=readable)).game
        assert (opened.rules, opened.rows, opened.candidates) == (game.rules, game.rows, game.candidates)
    practice = tilewise.open_link(tilewise.make_link(game, answer=OTHERS[name], practice=True))
    assert (practice.game.preset.name, practice.answers) == (name, (OTHERS[name],))


@pytest.mark.parametrize(
    "rows",
    [
        "12+35=47:01020010",
        "12 + 35 = 47 bybgbbyb",
        ("12+35=47", "⬛🟪⬛🟩⬛⬛🟪⬛"),
        {"12+35=47": "01020010"},
    ],
)
def test_an_equation_is_read_as_typed(rows):
    assert list(map(str, tilewise.new_game(game="nerdle", rows=rows).rows)) == ["12+35=47:01020010"]


def test_a_link_may_hold_an_equation_as_typed():
    assert (
        str(tilewise.open_link("#v=1&game=nerdle&rows=12+35=47:01020010").game.rows[0]) == "12+35=47:01020010"
    )


def test_words_and_equations_do_not_mix():
    with pytest.raises(TilewiseError, match="choose the game nerdle"):
        tilewise.new_game(rows="48-32=16:01020010")
    with pytest.raises(TilewiseError, match="not an equation"):
        tilewise.new_game(game="nerdle", rows="notebook:01020010")


@pytest.mark.parametrize("name", OTHERS)
def test_what_would_be_wrong_is_refused_with_its_cause(name):
    game = started(name)
    for ask in (
        tilewise.sacrifice,
        lambda _: tilewise.new_game(game=name, gray="a"),
        lambda game: tilewise.new_game(game=name, friends=["0" * game.words.length]),
    ):
        with pytest.raises(TilewiseError, match=f"equations, not words|{name} does not give") as refusal:
            ask(game)
        assert refusal.value.code == "not_in_this_game"


@pytest.mark.parametrize("name", OTHERS)
def test_the_solver_wins_and_a_benchmark_replays_the_same_game(name):
    played = tilewise.play(started(name), OTHERS[name], effort=0.02)
    (replayed,) = tilewise.benchmark(started(name), targets=OTHERS[name], effort=0.02).played
    assert played.outcome == "won"
    assert replayed.guesses == tuple(row.guess for row in played.rows)
    assert tilewise.share_text(played).startswith(
        f"{GAMES[name].title} {len(played.rows)}/{played.guess_limit}"
    )


def test_nerdle_opens_with_its_stored_openers():
    first = tilewise.suggest(tilewise.new_game(game="nerdle")).suggestions[0]
    assert (first.word, first.estimate) == ("54-36=18", False)


def test_the_command_line_marks_lies(capsys):
    assert main(["suggest", "--game", "fibble", "--top-n", "600", "later:20100"]) == 0
    assert "LATER 20100  Likeliest lie: " in capsys.readouterr().out


def test_practice_takes_true_equations_only(capsys, monkeypatch):
    link = tilewise.make_link(tilewise.new_game(game="nerdle"), answer="96/8/4=3", practice=True)
    monkeypatch.setattr("sys.stdin", io.StringIO("12+35=48\n01+02=03\n96÷8÷4=3\n"))
    assert main(["practice", link, "--json"]) == 0
    out, talk = capsys.readouterr()
    assert json.loads(out)["rows"] == ["01+02=03:00000102", "96/8/4=3:22222222"]
    assert "12+35=48 is not a true equation." in talk


def test_solve_takes_an_equation_with_its_colours(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("12+35=47 22222222\n"))
    assert main(["solve", "--game", "nerdle", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == "won"


def test_bench_reads_equations_as_targets(capsys, tmp_path):
    (tmp_path / "sums.txt").write_text("96/8/4=3\r\n12 + 35 = 47\r\n", "utf-16")
    assert main(["bench", "--game", "nerdle", "--targets", str(tmp_path / "sums.txt"), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], result["lost"]) == (2, 0)


def test_a_function_of_ones_own_gets_the_search():
    def jotto(guess, answer):
        return "2" * 5 if guess == answer else ("1" * len(set(guess) & set(answer))).ljust(5, "0")

    game = tilewise.new_game("all", top_n=30, feedback=jotto, guesses=12)
    advice = tilewise.suggest(game, limit=1)
    assert advice.proven
    assert tilewise.benchmark(game).mean == pytest.approx(advice.suggestions[0].score)


def test_each_row_in_the_manuals_table_fits_an_answer():
    manual = (Path(__file__).parents[1] / "docs" / "games.md").read_text("utf-8")
    examples = re.findall(r"^\| `([\w-]+)`.*\| `([^`]+:[^`]+)` \|$", manual, re.MULTILINE)
    assert {"nerdle", "fibble", "dordle"} <= dict(examples).keys()
    for name, row in examples:
        assert all(board.candidates for board in tilewise.new_game(game=name, rows=row).each_board), name
