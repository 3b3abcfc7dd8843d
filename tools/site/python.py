"""The site's Python, and `python.json`, which tells the worker where its parts are."""

import json
import shutil
from pathlib import Path

from tools.cache import digest, files_in
from tools.site.archives import write_folder
from tools.site.data import DAILY, NEEDED_FIRST, matches
from tools.site.package import build_package, data_files
from tools.site.runtime import build_runtime

MANIFEST = "python.json"


def add_python(site: Path) -> None:
    """Add the runtime, the package, its data and the manifest. `worker.js` must be there already."""
    built = build_runtime()
    runtime = _add_versioned(site, built / "served")
    package = _add_versioned(site, build_package(built)) / "tilewise.pack"
    write_folder({name: path.read_bytes() for name, path in data_files().items()}, site / "data")
    first = {name: site / "data" / name for name in data_files() if matches(name, NEEDED_FIRST)}
    lasting = {name: path for name, path in first.items() if not matches(name, DAILY)}
    manifest = {
        "runtime": f"{runtime.relative_to(site)}/",
        "package": str(package.relative_to(site)),
        "later": str(package.with_name("later.pack").relative_to(site)),
        "wheels": {wheel.name.partition("-")[0]: wheel.name for wheel in files_in(runtime, "*.whl")},
        "lock": json.loads((built / "lock.json").read_bytes()),
        "data": list(first),
        "early": _sizes(site, runtime / "pyodide.asm.wasm", runtime / "stdlib.pack"),
        "late": _sizes(site, runtime / "numpy.pack", package, *first.values()),
        "snapshot": {
            "version": f"{runtime.name}-{digest([site / 'worker.js', package, *lasting.values()])}",
            "data": list(lasting),
        },
    }
    (site / MANIFEST).write_text(json.dumps(manifest))


def _sizes(site: Path, *files: Path) -> dict[str, int]:
    return {str(path.relative_to(site)): path.stat().st_size for path in files}


def _add_versioned(site: Path, folder: Path) -> Path:
    """Copy a folder under a name made from its contents, since a mix of two versions would not start."""
    return Path(shutil.copytree(folder, site / "python" / digest(files_in(folder))))
