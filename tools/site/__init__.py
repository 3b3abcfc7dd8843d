"""Build the static site."""

import base64
import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path

from tools.book import refresh_stale_books
from tools.cache import cached, files_in, locked
from tools.paths import NODE_MODULES, WEB
from tools.programs import BuildError
from tools.site.book import add_book
from tools.site.data import ON_DEMAND, matches
from tools.site.notices import add_notices
from tools.site.page import add_page, name_address
from tools.site.python import MANIFEST, add_python
from tools.translations import add_translations, translation_files


def build_site(out: Path, *, draft: bool = False) -> Path:
    """Write the site to a folder. An earlier site there is replaced only when the new one is complete.

    A `draft` is for trying a change, and not for publishing: `add_book` says how it saves time.
    """
    out = out.resolve()
    if out.exists() and not (out / MANIFEST).exists() and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a Tilewise site. Choose an empty or new folder.")
    with locked("books"):
        refresh_stale_books()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".tilewise-") as scratch:
        site = Path(scratch, "site")
        shutil.copytree(_built_page(), site)
        name_address(site, os.environ.get("TILEWISE_SITE", ""))
        shutil.copytree(_built_translations(), site, dirs_exist_ok=True)
        add_book(site, draft=draft)
        add_python(site)
        add_notices(site)
        stamp_version(site)
        if out.exists():
            out.rename(Path(scratch, "old"))
        site.rename(out)
    return out


def _built_page() -> Path:
    entries = sorted(entry for entry in WEB.iterdir() if entry != NODE_MODULES)
    sources = [path for entry in entries for path in (files_in(entry) if entry.is_dir() else [entry])]
    recipe = files_in(Path(__file__).parent, "*.py")
    return cached("page", [*sources, *recipe], lambda folder: add_page(folder / "page")) / "page"


def _built_translations() -> Path:
    recipe = Path(__file__).parent.with_name("translations.py")
    return cached("translations", [*translation_files(), recipe], add_translations)


def stamp_version(site: Path) -> None:
    """Put the hash of every file on the service worker's first line, so that any change is a new version."""
    worker = site / "sw.js"
    files = {path.relative_to(site).as_posix(): _integrity(path) for path in files_in(site) if path != worker}
    on_demand = [name for name in files if matches(name.removeprefix("data/"), ON_DEMAND)]
    declaration, code = "const FILES = ", worker.read_text("utf-8")
    if code.startswith(declaration):
        code = code.partition("\n")[2]
    worker.write_text(
        f"{declaration}{json.dumps(files)}, ON_DEMAND = {json.dumps(on_demand)};\n{code}", "utf-8"
    )


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
