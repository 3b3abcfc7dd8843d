"""The package as the page gets it: a wheel of bytecode without the command line, and its data file by file.

Data stays out of the wheel so that a new day of history, or a rarely used list, is a download of its own.
"""

import base64
import hashlib
import tomllib
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

from tools.cache import cached, files_in
from tools.paths import PACKAGE, ROOT, WORDLISTS
from tools.site.archives import Files, zipped
from tools.site.runtime import compiled

_NATIVE_ONLY = ("api/*", "cli/*", "__main__.py", "py.typed", "*.md")
_NEEDED_FIRST = ("guesses", "guesses-scores", "history", "original-answers", "past-answers", "books/nyt")
_TAG = "py3-none-any"


def page_modules() -> dict[str, Path]:
    """Return the sources that the page gets, by their path inside the package."""
    return {name: path for name, path in _shipped_files().items() if path.suffix == ".py"}


def data_files() -> dict[str, Path]:
    """Return the files that the worker fetches when Python asks, by their path inside the package."""
    return {name: path for name, path in _shipped_files().items() if path.suffix != ".py"}


def is_needed_first(name: str) -> bool:
    """Say whether the first move reads a data file, so that it should be fetched beside the runtime."""
    return name.removeprefix("wordlists/").partition(".")[0] in _NEEDED_FIRST


def build_wheel(runtime: Path) -> Path:
    """Return a folder that holds the wheel."""
    modules, project = page_modules(), ROOT / "pyproject.toml"

    def make(folder: Path) -> None:
        sources = {f"tilewise/{name}": path.read_bytes() for name, path in modules.items()}
        version = tomllib.loads(project.read_text("utf-8"))["project"]["version"]
        files = _with_metadata(compiled(sources, runtime / "stdlib.zip"), version)
        (folder / f"tilewise-{version}-{_TAG}.whl").write_bytes(zipped(files, zipfile.ZIP_DEFLATED))

    return cached("wheel", [*modules.values(), project, runtime / "stdlib.zip", Path(__file__)], make)


def _shipped_files() -> dict[str, Path]:
    files = {path.relative_to(PACKAGE).as_posix(): path for path in files_in(PACKAGE)}
    files |= {f"wordlists/{path.relative_to(WORDLISTS).as_posix()}": path for path in files_in(WORDLISTS)}
    return {name: path for name, path in files.items() if not _matches(name, _NATIVE_ONLY)}


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _with_metadata(code: Files, version: str) -> Files:
    info = f"tilewise-{version}.dist-info"
    files = {
        **code,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: tilewise\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_TAG}\n".encode(),
    }
    record = "".join(f"{name},sha256={_hash(content)},{len(content)}\n" for name, content in files.items())
    return {**files, f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()}


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
