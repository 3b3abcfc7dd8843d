"""The command line and the library work outside the checkout, installed from a wheel and from a git URL."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tilewise import new_game, next_guess
from tools.paths import ROOT
from tools.programs import find, run

# The dependencies and the build backend are this environment's, so no network is needed.
PIP = (sys.executable, "-m", "pip")
LOCALLY = ("--no-deps", "--no-build-isolation", "--no-index")


def wheel(folder):
    run(*PIP, "wheel", *LOCALLY, "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Commit the working tree's files afresh, so that changes not yet committed are tested too."""
    for name in ("pysrc", "wordlists"):
        shutil.copytree(ROOT / name, folder / name)
    for name in (".gitignore", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    git = (
        find("git"),
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for command in ("init", "add .", "commit -m Test"):
        run(*git, *command.split(), cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_suggests(source, tmp_path):
    installed = tmp_path / "installed"
    run(*PIP, "install", *LOCALLY, "--no-compile", "--target", installed, source(tmp_path / "source"))
    environment = {
        **os.environ,
        "PYTHONPATH": str(installed),
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path),
    }

    def output(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    where = output(sys.executable, "-c", "from tilewise.words.data import data_path; print(data_path('x'))")
    assert where.startswith(str(installed.resolve()))
    rows = ("soare:00000", "clint:01102")
    reply = json.loads(
        output(installed / "bin" / "tilewise", "suggest", *rows, "--list", "original", "--json")
    )
    assert reply["candidates"] == ["light", "limit"]
    assert json.loads(output(sys.executable, "-m", "tilewise", "suggest", "--json"))["count"] >= 14855
    library = (
        "import tilewise; print(tilewise.next_guess(tilewise.new_game('original').add('salet', '00102')))"
    )
    assert output(sys.executable, "-c", library).strip() == next_guess(
        new_game("original", rows="salet:00102")
    )
    assert (installed / "tilewise" / "formats" / "picture" / "letters.bin").exists()
