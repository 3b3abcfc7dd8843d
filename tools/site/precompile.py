"""Runs inside Pyodide, whose bytecode no other Python can make: replace each `.py` by a `.pyc`."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path


def precompile(folder: Path) -> None:
    """Compile without docstrings. The header has no date, so the same source always gives the same file."""
    for source in list(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=2)
        source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        source.unlink()


if __name__ == "__main__":
    precompile(Path("/sources"))
