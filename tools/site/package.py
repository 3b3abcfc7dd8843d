"""The package as the page gets it: two packs of bytecode without the command line, and its data file by file.

Data stays out of the pack so that a new day of history, or a rarely used list, is a download of its own.
"""

import hashlib
from pathlib import Path

from tools.cache import cached, files_in, locked, remove_unused
from tools.paths import CACHE, PACKAGE, WORDLISTS
from tools.site.archives import Files, packed
from tools.site.data import matches
from tools.site.runtime import compiled

# The page has no use for the other two doors, nor for the bot, whole-list proofs or the files of trees.
_NATIVE_ONLY = (
    "library/*",
    "cli/*",
    "__main__.py",
    "api/bot.py",
    "api/proving.py",
    "api/settings.py",
    "api/summary.py",
    "api/turns.py",
    "api/trees.py",
    "lab/bot.py",
    "lab/proof/*",
    "lab/trees/*",
)
_LEFT_OUT = (*_NATIVE_ONLY, "py.typed", "*.pyi", "*.md", "*/licences/*")
# Advice and hints need none of these, so they wait in `later.pack` until something imports one. Each is a whole
# folder: with a part of one missing, `from folder import module` would not fail in the way that the worker looks for.
_LATER = """
    coach/repair coach/review coach/typical formats/chat formats/grids formats/own_words formats/picture lab
"""


def page_modules() -> dict[str, Path]:
    """Return the sources that the page gets, by their path inside the package."""
    return {name: path for name, path in _shipped_files().items() if path.suffix == ".py"}


def data_files() -> dict[str, Path]:
    """Return the files that the worker fetches when Python asks, by their path inside the package."""
    return {name: path for name, path in _shipped_files().items() if path.suffix != ".py"}


def build_package(runtime: Path) -> Path:
    """Return a folder that holds `tilewise.pack` and `later.pack`."""
    sources = {f"tilewise/{name}": path.read_bytes() for name, path in page_modules().items()}

    def make(folder: Path) -> None:
        modules = dict(_bytecode(sources, runtime))
        folders = [f"tilewise/{name}/*" for name in _LATER.split()]
        later = {name: modules.pop(name) for name in list(modules) if matches(name, folders)}
        (folder / "tilewise.pack").write_bytes(packed(modules))
        (folder / "later.pack").write_bytes(packed(later))

    return cached("package", [*page_modules().values(), runtime.name.encode(), Path(__file__)], make)


def _bytecode(sources: Files, runtime: Path) -> Files:
    """Return each module's bytecode. Only the modules that no earlier build has seen are compiled."""
    store = CACHE / "modules"
    paths = {
        name: store / hashlib.sha256(f"{runtime.name} {name} ".encode() + source).hexdigest()
        for name, source in sources.items()
    }
    with locked("modules"):
        store.mkdir(exist_ok=True)
        if new := {name: sources[name] for name, path in paths.items() if not path.exists()}:
            for name, code in compiled(new, runtime / "stdlib.zip").items():
                (store / "unfinished").write_bytes(code)
                (store / "unfinished").rename(paths[name.removesuffix("c")])
        for path in paths.values():
            path.touch()
        remove_unused(store)
        return {f"{name}c": path.read_bytes() for name, path in paths.items()}


def _shipped_files() -> dict[str, Path]:
    files = {path.relative_to(PACKAGE).as_posix(): path for path in files_in(PACKAGE)}
    files |= {f"wordlists/{path.relative_to(WORDLISTS).as_posix()}": path for path in files_in(WORDLISTS)}
    return {name: path for name, path in files.items() if not matches(name, _LEFT_OUT)}
