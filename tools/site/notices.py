"""The licences of the third-party code and data that the site serves, which minifying and trimming would lose."""

import json
from pathlib import Path

from tools.cache import files_in
from tools.paths import NODE_MODULES, ROOT, WEB, WORDLISTS
from tools.site.archives import read_zip
from tools.site.runtime import download_wheels

# Pyodide's npm package has no licence file.
_PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains Python, copyright Python Software Foundation, under https://docs.python.org/3/license.html
This site serves a part of Python's standard library, compiled to bytecode."""


def data_notices() -> list[Path]:
    """List the files that credit the word data and the font."""
    licences = [path for path in files_in(WORDLISTS) if "licences" in path.relative_to(WORDLISTS).parts]
    return [*files_in(WORDLISTS, "SOURCES.md"), *licences, WEB / "fonts" / "OFL.txt"]


def add_notices(site: Path) -> None:
    """Write `licences.txt`."""
    notices = {"Tilewise": (ROOT / "LICENSE").read_text("utf-8")}
    notices |= {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in data_notices()}
    notices["pyodide"] = _PYODIDE
    for name in json.loads((WEB / "package.json").read_bytes())["dependencies"]:
        for path in (NODE_MODULES / name).glob("LICENSE*"):
            notices[name] = path.read_text("utf-8")
    for wheel in sorted(download_wheels().glob("*.whl")):
        notices |= {name: text.decode() for name, text in read_zip(wheel, "*.dist-info/licenses/*").items()}
    text = "\n\n".join(f"===== {name} =====\n\n{notice}" for name, notice in notices.items())
    # Hosts often send .txt with no character set, and the mark at its start tells browsers that it is UTF-8.
    (site / "licences.txt").write_text(text, "utf-8-sig")
