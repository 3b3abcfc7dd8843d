"""Earlier releases, made from git's history, for the tests of an update and for benchmarks."""

import sys
import tempfile
from pathlib import Path

from tools.cache import cached
from tools.programs import BuildError, find, run

RELEASES = ("5d5ac2fd67be59301c77185678ba38bb5202f201", "542ffd18d72b6c046456739072880b53ee8fe5cf")
"""Oldest first. git can fetch a commit only by its whole name."""

_BUILD = "import pathlib, sys, tools.site; tools.site.build_site(pathlib.Path(sys.argv[1]))"


class NoHistoryError(BuildError):
    """This copy of the project lacks a release's commit, as a source archive does."""


def release_site(commit: str) -> Path:
    """Return the folder of the site that a release built. It is built once, and kept."""
    return cached("release", [commit.encode()], lambda folder: _build(commit, folder / "site")) / "site"


def release_package(commit: str) -> Path:
    """Return the folder from which a release's `tilewise` can be imported. It is unpacked once, and kept."""
    return cached("release-source", [commit.encode()], lambda folder: _unpack(commit, folder)) / "pysrc"


def _unpack(commit: str, folder: Path) -> None:
    _fetch_if_missing(commit)
    run(find("git"), "archive", "--output", folder / "release.tar", commit)
    run("tar", "-xf", "release.tar", cwd=folder)
    (folder / "release.tar").unlink()


def _build(commit: str, site: Path) -> None:
    """Run the release's own build, with its own npm packages and wheels. Sharing our Python saves its set-up."""
    with tempfile.TemporaryDirectory() as scratch:
        checkout = Path(scratch)
        _unpack(commit, checkout)
        run(find("npm"), "install", "--no-save", "--ignore-scripts", "--no-audit", cwd=checkout / "web")
        run("env", "PYTHONPATH=pysrc", sys.executable, "-c", _BUILD, site, cwd=checkout)


def _fetch_if_missing(commit: str) -> None:
    """A shallow clone, such as a workflow's, lacks earlier commits until they are asked for."""
    git = find("git")
    try:
        run(git, "cat-file", "-e", commit)
    except BuildError:
        try:
            run(git, "fetch", "--quiet", "--no-tags", "origin", commit)
        except BuildError as error:
            raise NoHistoryError(f"This copy lacks the history of release {commit[:7]}. {error}") from None
