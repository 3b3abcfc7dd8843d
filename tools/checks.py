"""Every check of the project, quickest first."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from tools.cache import cached, files_in
from tools.paths import NODE_MODULES, REQUIREMENTS, ROOT, WEB
from tools.programs import BuildError, find, find_chromium, find_optional, run

Command = Sequence[str | Path]

_BIN = NODE_MODULES / ".bin"
_PYTHON = (sys.executable, "-m")
_MOST_PROCESSES = 4
_NEWEST_PYTHON_FOR_FLOORS = (3, 12)  # The oldest numpy has no wheels for a later one.
_FLOOR_TESTS = [
    f"tests/cli/test_{name}.py" for name in ("daily", "link", "own_words", "picture_formats", "suggest")
]
"""Between them, these use every dependency."""


def _lint() -> list[Command]:
    return [
        (*_PYTHON, "ruff", "check"),
        (*_PYTHON, "ruff", "format", "--check", "--exclude", "*.md"),
        (find("npm"), "run", "--silent", "--prefix", WEB, "lint"),
    ]


def _workflows() -> list[Command]:
    actionlint = find_optional("actionlint")
    return [(actionlint, *files_in(ROOT / ".github" / "workflows"))] if actionlint else []


def _types() -> list[Command]:
    projects = (WEB, WEB / "worker", WEB / "tools")
    return [(*_PYTHON, "mypy"), *((_BIN / "tsc", "--project", project) for project in projects)]


def _javascript() -> list[Command]:
    return [(find("node"), "--test", *files_in(ROOT / "tests" / "js", "*.test.js"))]


def _python() -> list[Command]:
    return [_pytest("--ignore", "tests/browser")]


def _floors() -> list[Command]:
    """Run the command line on the oldest version of each dependency that pyproject.toml allows."""
    if sys.version_info[:2] > _NEWEST_PYTHON_FOR_FLOORS:
        return []
    lock = REQUIREMENTS / "floors.txt"
    install = (
        *_PYTHON,
        "pip",
        "install",
        "--require-hashes",
        "--no-deps",
        "--no-compile",
        "-r",
        lock,
        "--target",
    )
    oldest = cached(f"floors-{sys.implementation.cache_tag}", [lock], lambda folder: run(*install, folder))
    # A newer version of a dependency may announce a pytest plug-in that the oldest lacks.
    variables = f"PYTHONPATH={oldest}:{ROOT / 'pysrc'}", "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1"
    return [("env", *variables, *_PYTHON, "pytest", "-q", "--disable-warnings", *_FLOOR_TESTS)]


def _browser() -> list[Command]:
    find_chromium(light=True)
    return [_pytest("tests/browser")]


def _pytest(*arguments: str) -> Command:
    # A file's tests stay in one process, because they may share a costly fixture.
    processes = str(min(os.cpu_count() or 1, _MOST_PROCESSES))
    # Sorted by their number of tests, the slowest files would come last and leave the other processes idle.
    sharing = "--numprocesses", processes, "--dist", "loadfile", "--no-loadscope-reorder"
    # Each core has a process already, so numpy's own threads would only spin while they wait for one.
    return ("env", "OPENBLAS_NUM_THREADS=1", *_PYTHON, "pytest", "-q", *sharing, *arguments)


CHECKS = {
    "lint": _lint,
    "workflows": _workflows,
    "types": _types,
    "javascript": _javascript,
    "python": _python,
    "floors": _floors,
    "browser": _browser,
}


def run_checks(names: Sequence[str]) -> None:
    """Run the named checks, or all. A missing program stops it at once, and a failure does not."""
    if unknown := [name for name in names if name not in CHECKS]:
        raise BuildError(f"There is no check {unknown[0]!r}. Choose from: {', '.join(CHECKS)}.")
    planned = {name: CHECKS[name]() for name in names or CHECKS}
    if failed := [name for name, commands in planned.items() if not _passes(name, commands)]:
        raise BuildError(f"These checks failed: {', '.join(failed)}.")


def _passes(name: str, commands: list[Command]) -> bool:
    print(f"== {name}", flush=True)
    started = time.monotonic()
    failures = sum(subprocess.run(command, cwd=ROOT, check=False).returncode != 0 for command in commands)
    outcome = "FAILED" if failures else "passed" if commands else "skipped"
    print(f"== {name} {outcome} in {time.monotonic() - started:.0f} s\n", flush=True)
    return not failures
