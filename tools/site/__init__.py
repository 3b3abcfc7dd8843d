"""Build the static site."""

import base64
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from tools.book import refresh_stale_books
from tools.cache import digest, files_in, locked
from tools.programs import BuildError
from tools.site.archives import write_folder
from tools.site.book import add_book
from tools.site.notices import add_notices
from tools.site.page import add_page
from tools.site.runtime import build_runtime
from tools.site.wheel import build_wheel, data_files, is_needed_first

_MANIFEST = "python.json"


def build_site(out: Path) -> Path:
    """Write the site to a folder. An earlier site there is replaced only when the new one is complete."""
    out = out.resolve()
    if out.exists() and not (out / _MANIFEST).exists() and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a Tilewise site. Choose an empty or new folder.")
    with locked("books"):
        refresh_stale_books()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".tilewise-") as scratch:
        site = Path(scratch, "site")
        add_page(site)
        add_book(site)
        _add_python(site)
        add_notices(site)
        seal(site)
        if out.exists():
            out.rename(Path(scratch, "old"))
        site.rename(out)
    return out


def seal(site: Path) -> None:
    """Put the hash of every file on the service worker's first line, so that any change is a new version."""
    worker = site / "sw.js"
    files = {path.relative_to(site).as_posix(): _integrity(path) for path in files_in(site) if path != worker}
    declaration, code = "const FILES = ", worker.read_text("utf-8")
    if code.startswith(declaration):
        code = code.partition("\n")[2]
    worker.write_text(f"{declaration}{json.dumps(files)};\n{code}", "utf-8")


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _add_python(site: Path) -> None:
    """Add the runtime, the wheel and the data, and the manifest that tells the worker where they are."""
    built = build_runtime()
    runtime = _add_versioned(site, built / "served")
    [wheel] = _add_versioned(site, build_wheel(built)).iterdir()
    data = {name: path.read_bytes() for name, path in data_files().items()}
    write_folder(data, site / "data")
    first = [name for name in data if is_needed_first(name)]
    manifest = {
        "runtime": f"{runtime.relative_to(site)}/",
        "wheel": str(wheel.relative_to(site)),
        "lock": json.loads((built / "lock.json").read_bytes()),
        "data": first,
        "early": _sizes(site, runtime / "pyodide.asm.wasm", runtime / "stdlib.pack"),
        "late": _sizes(site, runtime / "packages.pack", wheel, *(site / "data" / name for name in first)),
    }
    (site / _MANIFEST).write_text(json.dumps(manifest))


def _sizes(site: Path, *files: Path) -> dict[str, int]:
    return {str(path.relative_to(site)): path.stat().st_size for path in files}


def _add_versioned(site: Path, folder: Path) -> Path:
    """Copy a folder under a name made from its contents, since a mix of two versions would not start."""
    return Path(shutil.copytree(folder, site / "python" / digest(files_in(folder))))
