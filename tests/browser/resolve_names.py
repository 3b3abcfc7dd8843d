"""Runs inside Pyodide, for test_runtime.py: fail unless every dotted name in `names.json` really exists."""

import json
import sys
from importlib import import_module
from pathlib import Path


def resolve(name):
    parent, _, last = name.rpartition(".")
    if parent == "numpy" and hasattr(import_module(parent), last):
        return getattr(import_module(parent), last)
    return import_module(name)


def exists(name):
    try:
        # Only a stand-in (tools/site/stand_in.py) has every attribute.
        return not hasattr(resolve(name), "any_name_at_all")
    except ImportError as error:
        print(name, error)  # noqa: T201
        return False


if __name__ == "__main__":
    sys.path.append("/sources")
    if lacking := [name for name in json.loads(Path("/sources/names.json").read_bytes()) if not exists(name)]:
        raise ImportError(f"The page's Python lacks: {', '.join(lacking)}")
