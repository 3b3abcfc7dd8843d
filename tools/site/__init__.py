"""Build the static site."""

import base64
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from tools.cache import digest, files_in
from tools.programs import BuildError
from tools.site.book import add_book
from tools.site.page import add_page
from tools.site.runtime import build_runtime
from tools.site.wheel import build_wheel, data_files, is_needed_first

_MANIFEST = "python.json"


def build_site(out: Path) -> Path:
    """Write the site to a folder. An earlier site there is replaced only when the new one is complete."""
    out = out.resolve()
    if out.exists() and not (out / _MANIFEST).exists() and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a Tilewise site. Choose an empty or new folder.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".tilewise-") as scratch:
        site = Path(scratch, "site")
        add_page(site)
        add_book(site)
        _add_python(site)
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
    runtime = build_runtime()
    folders = [_add_versioned(site, runtime / "served"), _add_versioned(site, build_wheel(runtime))]
    data = data_files()
    for name, source in data.items():
        (site / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, site / "data" / name)
    first = [name for name in data if is_needed_first(name)]
    downloads = [*files_in(folders[0]), *files_in(folders[1]), *(site / "data" / name for name in first)]
    manifest = {
        "runtime": f"{folders[0].relative_to(site)}/",
        "wheel": next(folders[1].glob("*.whl")).relative_to(site).as_posix(),
        "lock": json.loads((runtime / "lock.json").read_bytes()),
        "data": first,
        "sizes": {
            path.relative_to(site).as_posix(): path.stat().st_size
            for path in downloads
            if path.suffix != ".mjs"
        },
    }
    (site / _MANIFEST).write_text(json.dumps(manifest))


def _add_versioned(site: Path, folder: Path) -> Path:
    """Copy a folder under a name made from its contents, since a mix of two versions would not start."""
    return Path(shutil.copytree(folder, site / "python" / digest(files_in(folder))))
