"""Several processes give the results of one, whatever the strategy."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import tilewise
from tilewise import TilewiseError, new_game

SMALL = new_game("original", top_n=500)
SCRIPT = """
import tilewise
print("started")
place = -1
def last(game):
    return game.candidates[place]
game = tilewise.new_game("original", top_n=500)
print(tilewise.benchmark(game, last, jobs=2) == tilewise.benchmark(game, last))
"""


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


@pytest.mark.parametrize(
    "settings",
    [
        {"hard": True, "top_n": 200},
        {"words": "original", "rows": "salet:00110"},
        {"game": "fibble", "top_n": 100},
        {"game": "word500", "top_n": 100},
    ],
    ids=str,
)
def test_the_search_plays_the_same_games(settings):
    game = new_game(**settings)
    assert tilewise.benchmark(game, games=8, jobs=2) == tilewise.benchmark(game, games=8)


def test_a_script_needs_no_guard_and_its_function_takes_its_globals_along(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    environment = os.environ | {"PYTHONPATH": str(Path(tilewise.__file__).parents[1])}
    done = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, check=True, env=environment
    )
    assert (done.stdout, done.stderr) == ("started\nTrue\n", "")


def test_a_function_from_a_notebook_cell_runs_in_other_processes(tmp_path):
    cell = {"__name__": "__main__", "folder": tmp_path}
    exec(
        "import os\ndef first(game):\n    (folder / str(os.getpid())).touch()\n    return game.candidates[0]",
        cell,
    )
    result = tilewise.benchmark(SMALL, cell["first"], opener="crane", jobs=2)
    processes = {int(path.name) for path in tmp_path.iterdir()}
    assert processes
    assert os.getpid() not in processes
    assert result == tilewise.benchmark(SMALL, cell["first"], opener="crane")


def test_a_functions_own_error_comes_back_as_it_is():
    with pytest.raises(ZeroDivisionError):
        tilewise.benchmark(SMALL, lambda game: 1 / 0, opener="crane", jobs=2)


def test_a_worker_that_dies_ends_the_run():
    with pytest.raises(TilewiseError, match="worker process stopped"):
        tilewise.benchmark(SMALL, lambda game: os._exit(1), opener="crane", jobs=2)


def test_a_function_that_cannot_be_sent_says_so():
    lock = threading.Lock()
    with pytest.raises(TilewiseError, match=r"cannot be sent.*lock.*Use one job"):
        tilewise.benchmark(SMALL, lambda game: lock and game.candidates[0], jobs=2)
