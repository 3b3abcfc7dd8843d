"""Run the command line in this process."""

import errno
import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from tilewise.cli.main import main


@dataclass(frozen=True)
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path / "data"))
    # What a test finds on standard error must not depend on how busy the machine is.
    monkeypatch.setattr("tilewise.cli.terminal.progress.FIRST_LINE_SECONDS", 3600)
    for name in ("FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def read_only(monkeypatch):
    """Give a function after which no file can be replaced or removed. A folder's mode would not stop root."""

    def refuse(path, *_more, **_keywords):
        raise OSError(errno.EROFS, "Read-only file system", str(path))

    def start():
        for change in ("replace", "unlink"):
            monkeypatch.setattr(Path, change, refuse)

    return start
