"""Rewrite the hash-pinned locks. Versions that are already locked stay, as long as they still fit."""

import sys

from tools.programs import run

_COMPILE = (
    sys.executable,
    "-m",
    "uv",
    "pip",
    "compile",
    "pyproject.toml",
    "--generate-hashes",
    "--no-annotate",
)
_PORTABLE = ("--universal", "--python-version", "3.11", "--custom-compile-command", "python build.py lock")


def write_locks() -> None:
    """Lock what building the site needs, and then what the checks need besides, and the oldest versions allowed."""
    run(*_COMPILE, *_PORTABLE, "--group", "site", "--output-file", "requirements/site.txt")
    extras = ("--extra", "bot", "--group", "checks", "--constraints", "requirements/site.txt")
    run(*_COMPILE, *_PORTABLE, *extras, "--output-file", "requirements/checks.txt")
    floors = ("--extra", "bot", "--resolution", "lowest-direct", "--no-deps", "--upgrade")
    run(*_COMPILE, *_PORTABLE, *floors, "--output-file", "requirements/floors.txt")
