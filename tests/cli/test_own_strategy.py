"""`--strategy module:function`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import tilewise

BOT = """
print("Loading")
def Middle(game):
    print("Thinking")
    return game.candidates[len(game.candidates) // 2]
last = lambda game: game.candidates[-1]
def broken(game):
    return "crane" if not game.rows else 1 / 0
def cheat(game):
    return "zzzzz"
number = 3
"""
SAMPLE = "--list", "original", "--opener", "crane", "--games", "40"


@pytest.fixture(autouse=True)
def bot(tmp_path, monkeypatch):
    (tmp_path / "my_bot.py").write_text(BOT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def total_of(choose):
    return tilewise.benchmark(tilewise.new_game("original"), choose, opener="crane", games=40).total


@pytest.mark.parametrize("name", ["my_bot:Middle", "./my_bot.py:Middle"])
def test_it_plays_as_in_the_library_and_its_prints_stay_out_of_the_json(cli, name):
    result = cli("bench", *SAMPLE, "--strategy", name, "--json")
    assert result.json["total"] == total_of(lambda game: game.candidates[len(game.candidates) // 2])
    assert (result.json["strategy"], "Thinking" in result.err) == (name, True)


def test_workers_that_start_afresh_find_even_a_lambda():
    code = (
        "import multiprocessing as m; m.set_start_method('spawn'); from tilewise.cli.main import main; main()"
    )
    command = [
        sys.executable,
        "-P",
        "-c",
        code,
        "bench",
        *SAMPLE,
        "--strategy",
        "my_bot:last",
        "--jobs",
        "2",
        "--json",
    ]
    environment = os.environ | {"PYTHONPATH": str(Path(tilewise.__file__).parents[1])}
    done = subprocess.run(command, capture_output=True, check=True, env=environment)
    assert json.loads(done.stdout)["total"] == total_of(lambda game: game.candidates[-1])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent:choose", "No module named 'absent'"),
        ("my_bot:absent", "no attribute 'absent'"),
        ("my_bot:", "not a function"),
        ("my_bot:number", "not a function"),
        ("my_bot:cheat", "refuses the strategy's guess ZZZZZ"),
        ("my_bot:broken", "my_bot.py, line 8"),
        ("my_bot:broken", "failed after crane:"),
    ],
)
def test_a_failure_names_its_cause(cli, name, cause):
    result = cli("bench", *SAMPLE, "--strategy", name, "--jobs", "2")
    assert (result.status, cause in result.err) == (1, True), result.err


def test_only_commands_that_play_take_it(cli):
    played = cli("play", "light", "--list", "original", "--strategy", "my_bot:last", "--json").json
    assert (played["guesses"][0], played["guesses"][-1]) == ("zonal", "light")
    for command in ("suggest", "openers", "link"):
        assert cli(command, "--strategy", "my_bot:last").status == 2


def test_neither_a_link_nor_the_library_imports_a_name():
    with pytest.raises(tilewise.TilewiseError):
        tilewise.open_link("#v=1&strategy=my_bot:last")
    with pytest.raises(tilewise.TilewiseError, match="must be one of"):
        tilewise.benchmark(tilewise.new_game("original"), "my_bot:last")
