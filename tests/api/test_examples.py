"""The examples of the README and the manual are true, and importing the package stays cheap."""

import doctest
import re
import shlex
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

import tilewise
from tilewise.cli.main import main

ROOT = Path(__file__).parents[2]
README, MANUAL = ROOT / "README.md", ROOT / "docs" / "library.md"


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def test_the_manuals_examples():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_the_packages_example():
    failed, attempted = doctest.testmod(tilewise)
    assert failed == 0 < attempted


def test_the_readmes_python_prints_what_its_comments_say(capsys):
    code = "\n".join(blocks(README, "python"))
    exec(code, {})
    assert (
        capsys.readouterr().out.splitlines() == re.findall(r"^print\(.*\)  # (.*)", code, re.MULTILINE) != []
    )
    assert doctest.testfile(str(README), module_relative=False, encoding="utf-8").failed == 0


def test_the_readmes_commands_run(monkeypatch, tmp_path):
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path))
    monkeypatch.setattr("builtins.input", lambda question: "quit")
    lines = [shlex.split(line, comments=True) for line in "".join(blocks(README, "sh")).splitlines()]
    commands = [line[1:] for line in lines if line[:1] == ["tilewise"]]
    offline = [command for command in commands if not {"daily", "update", "--today"} & set(command)]
    assert {main(command) for command in offline} == {0}


@pytest.mark.parametrize("name", tilewise.__all__)
def test_every_public_name_exists_and_is_in_the_manual(name):
    assert getattr(tilewise, name).__name__ == name
    assert name in dir(tilewise)
    assert re.search(rf"[`.]{name}\b", MANUAL.read_text("utf-8"))


def result_types(value):
    """Yield the class of a result, and of each one inside it that the manual tells of."""
    if isinstance(value, tuple):
        for item in value:
            yield from result_types(item)
    elif is_dataclass(value):
        yield type(value)
        for name in {each.name for each in fields(value)} - {
            "slip",
            "plan",
            "clues",
            "spelling",
            "source",
            "made_from",
        }:
            yield from result_types(getattr(value, name))


def test_every_type_that_is_returned_is_exported():
    game = tilewise.new_game("original", rows="soare:00000 clint:01102")
    calls = tilewise.suggest, tilewise.benchmark, tilewise.hints, tilewise.review, tilewise.sacrifice
    results = (
        *(call(game) for call in calls),
        tilewise.groups(game, "light"),
        tilewise.check_word(game, "might"),
        tilewise.repair(game.add("light", "22221")),
        tilewise.open_link(tilewise.make_link(game)),
    )
    assert {kind.__name__ for kind in result_types(results)} <= set(tilewise.__all__)


def test_the_library_loads_on_first_use():
    code = "import sys; from tilewise import errors; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT / "pysrc", check=False).returncode == 0
    assert not hasattr(tilewise, "nonsense")
