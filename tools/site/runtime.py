"""The page's Python: Pyodide, its standard library, numpy and micropip, trimmed and compiled to bytecode."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from tools.cache import cached
from tools.paths import NODE_MODULES, REQUIREMENTS, WEB
from tools.programs import find, run
from tools.site.archives import Files, packed, read_folder, read_zip, write_folder, zipped
from tools.site.trim import is_kept

PYODIDE = NODE_MODULES / "pyodide"
_HERE = Path(__file__).parent
_WHEELS = REQUIREMENTS / "runtime.txt"


def download_wheels() -> Path:
    """Return a folder with the stock WebAssembly wheels, checked against their hashes."""
    info = _pyodide_info()
    command = (
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:", "--require-hashes"),
        *("--platform", f"pyemscripten_{info['abi_version']}_wasm32", "--python-version", info["python"]),
    )
    return cached("wheels", [_WHEELS], lambda folder: run(*command, "-r", _WHEELS, "--dest", folder))


def build_runtime() -> Path:
    """Return a folder with the site's files in `served/`, and `stdlib.zip` and `lock.json` for the build."""
    recipe = [_HERE / name for name in ("archives.py", "precompile.py", "runtime.py", "trim.py")]
    return cached("runtime", [PYODIDE / "package.json", _WHEELS, *recipe], _make_runtime)


def compiled(files: Files, *stdlib: Path) -> dict[str, bytes]:
    """Turn the sources among some files into bytecode. A compiled standard library makes this start sooner."""
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(files, Path(scratch))
        run(find("node"), WEB / "tools" / "run-python.js", _HERE / "precompile.py", scratch, *stdlib)
        return read_folder(Path(scratch))


def _make_runtime(folder: Path) -> None:
    print("Compiling the page's Python runtime (once)", flush=True)
    stdlib = zipped(compiled(_trimmed(PYODIDE / "python_stdlib.zip")))
    (folder / "stdlib.zip").write_bytes(stdlib)
    packages = compiled(_trimmed(*download_wheels().glob("*.whl")), folder / "stdlib.zip")
    packs = {"stdlib.pack": packed({"stdlib.zip": stdlib}), "packages.pack": packed(packages)}
    write_folder(packs, folder / "served")
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, folder / "served" / name)
    # With no packages in its lock, Pyodide has nothing that it could ask a CDN for.
    (folder / "lock.json").write_text(json.dumps({"info": _pyodide_info(), "packages": {}}))


def _trimmed(*archives: Path) -> Files:
    return {name: content for path in archives for name, content in read_zip(path).items() if is_kept(name)}


def _pyodide_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info
