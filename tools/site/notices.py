"""The licences of the third-party code that the site serves, which minifying and trimming would lose."""

import json
from pathlib import Path

from tools.paths import NODE_MODULES, ROOT, WEB
from tools.site.archives import read_zip
from tools.site.runtime import download_wheels

# Pyodide's npm package has no licence file.
_PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains Python, copyright Python Software Foundation, under https://docs.python.org/3/license.html
This site serves a part of Python's standard library, compiled to bytecode."""


def add_notices(site: Path) -> None:
    """Write `licences.txt`."""
    notices = {"Tilewise": (ROOT / "LICENSE").read_text("utf-8"), "pyodide": _PYODIDE}
    for name in json.loads((WEB / "package.json").read_bytes())["dependencies"]:
        for path in (NODE_MODULES / name).glob("LICENSE*"):
            notices[name] = path.read_text("utf-8")
    for wheel in sorted(download_wheels().glob("*.whl")):
        notices |= {name: text.decode() for name, text in read_zip(wheel, "*.dist-info/licenses/*").items()}
    text = "\n\n".join(f"===== {name} =====\n\n{notice}" for name, notice in notices.items())
    (site / "licences.txt").write_text(text, "utf-8")
