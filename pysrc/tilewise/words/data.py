"""Where the files of `wordlists/` are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_CHECKOUT = PACKAGE.parents[1]


def data_path(name: str) -> Path:
    """Return the path of a file of `wordlists/`, which a wheel carries inside the package."""
    return (_CHECKOUT if PACKAGE.parent.name == "pysrc" else PACKAGE) / "wordlists" / name
