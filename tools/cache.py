"""Slow build steps are kept in `.cache/`, under a digest of their inputs."""

import fcntl
import hashlib
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.paths import CACHE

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
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """Return the folder that `make` filled for these inputs. A step that was cut short leaves none."""
    folder = CACHE / name / digest(inputs)
    with locked(name):
        if not folder.exists():
            draft = folder.with_name("draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            make(draft)
            draft.rename(folder)
        folder.touch()
        for other in folder.parent.iterdir():
            if other.stat().st_mtime < time.time() - _KEEP_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    return folder
