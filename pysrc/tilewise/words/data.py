"""Where the files of `wordlists/` are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_CHECKOUT = PACKAGE.parents[1]


def data_path(name: str) -> Path:
    """Return the path of a file of `wordlists/`, which a wheel carries inside the package."""
    return (_CHECKOUT if PACKAGE.parent.name == "pysrc" else PACKAGE) / "wordlists" / name


def read_entries(name: str) -> dict[str, str]:
    """Read a file that has a heading, and then on each line a word, a tab and what is said of it."""
    _heading, *lines = data_path(name).read_bytes().decode().splitlines()
    return dict(line.split("\t", 1) for line in lines)
