"""Slow build steps are kept in `.cache/`, under a digest of their inputs."""

import fcntl
import hashlib
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.paths import CACHE, ROOT

_KEEP_SECONDS = 24 * 3600


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    """List the files below a folder in a fixed order, without hidden files or Python's caches."""
    return sorted(
        path
        for path in folder.rglob(pattern)
        if path.is_file() and not path.name.startswith(".") and "__pycache__" not in path.parts
    )


def digest(files: Iterable[Path]) -> str:
    """Sum up the names and contents of files in a few characters."""
    total = hashlib.sha256()
    for path in files:
        total.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:12]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep other builds out of a step. They wait, and then find it done."""
    path = CACHE / f"{name}.lock"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(name: str, inputs: Iterable[Path | bytes], make: Callable[[Path], object]) -> Path:
    """Return the folder that `make` filled for these inputs: files of the checkout, or plain bytes."""
    parts = (each if isinstance(each, bytes) else _path_and_content(each) for each in inputs)
    key = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]
    folder = CACHE / name / key
    with locked(f"{name}/{key}"):
        if not folder.exists():
            # It is filled under another name, so that a step which is cut short leaves no result.
            unfinished = folder.with_suffix(".unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            make(unfinished)
            unfinished.rename(folder)
        folder.touch()
    remove_unused(folder.parent)
    return folder


def remove_unused(folder: Path) -> None:
    """Remove the entries of a cache that no build has touched for a day."""
    for entry in folder.iterdir():
        with suppress(FileNotFoundError):  # Another build may be removing it too.
            if entry.stat().st_mtime < time.time() - _KEEP_SECONDS:
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def _path_and_content(path: Path) -> bytes:
    return bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes()
