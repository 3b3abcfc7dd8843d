"""The manual's examples run, its links lead somewhere, and it names all that the library makes public."""

import doctest
import re
import shlex
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

import tilewise
from tests.formats.picture.boards import board
from tilewise.cli.main import main
from tilewise.cli.parser import parse_command

ROOT = Path(__file__).parents[1]
README, LIBRARY = ROOT / "README.md", ROOT / "docs" / "library.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# A command with one of these arguments uses the network or takes minutes, so it is only parsed.
NOT_RUN = {"daily", "seal", "update", "--today", "--prove"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """Name the page's headings as GitHub does."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """List the file and the anchor of each link that stays inside the project."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def commands():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("tilewise ")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == {README}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_the_python_examples_give_what_they_show(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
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


@pytest.fixture(scope="module")
def examples_folder(tmp_path_factory):
    """A folder with the files that the commands name."""
    folder = tmp_path_factory.mktemp("examples")
    board().save(folder / "board.png")
    return folder


@pytest.mark.parametrize("command", commands(), ids=" ".join)
def test_the_commands_run(command, examples_folder, monkeypatch, tmp_path):
    if NOT_RUN & set(command):
        parse_command(command)
        return
    monkeypatch.chdir(examples_folder)
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path))
    monkeypatch.setattr("builtins.input", lambda question: "quit")
    link = tilewise.make_link(tilewise.new_game(), answer="light")
    assert main([link if argument == "LINK" else argument for argument in command]) == 0


@pytest.mark.parametrize("name", tilewise.__all__)
def test_every_public_name_exists_and_is_in_the_manual(name):
    assert getattr(tilewise, name).__name__ == name
    assert name in dir(tilewise)
    assert re.search(rf"[`.]{name}\b", LIBRARY.read_text("utf-8"))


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
