"""The page's Python: Pyodide, its standard library, numpy and micropip, trimmed and compiled to bytecode."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from tools.cache import cached, files_in
from tools.paths import NODE_MODULES, REQUIREMENTS, WEB
from tools.programs import find, run
from tools.site.archives import Files, packed, read_folder, write_folder, zipped
from tools.site.trim import NO_MASKS, STAND_IN, is_extra, trimmed_standard_library, trimmed_wheel

PYODIDE = NODE_MODULES / "pyodide"
_HERE = Path(__file__).parent
_WHEELS = REQUIREMENTS / "runtime.txt"
_PACKED = ("numpy", "micropip")
"""The other wheels are served as they are, for micropip to install."""
_QUICK_START = ("--wasm-lazy-compilation", "--wasm-tiering-budget=2000000000")
"""Node then compiles only the WebAssembly that runs, and optimises only the busiest, which halves a short job."""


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
    return cached("runtime", [PYODIDE / "package.json", _WHEELS, STAND_IN, NO_MASKS, *recipe], _make_runtime)


def compiled(files: Files, *stdlib: Path) -> dict[str, bytes]:
    """Turn the sources among some files into bytecode. It starts sooner with a compiled `stdlib`."""
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(files, Path(scratch))
        run_in_pyodide(_HERE / "precompile.py", Path(scratch), *stdlib)
        return read_folder(Path(scratch))


def run_in_pyodide(script: Path, folder: Path, *stdlib: Path) -> None:
    """Run a script in Pyodide under Node, where it finds the folder at `/sources`."""
    run(find("node"), *_QUICK_START, WEB / "tools" / "run-python.js", script, folder, *stdlib)


def _make_runtime(folder: Path) -> None:
    print("Compiling the page's Python runtime (once)", flush=True)
    stdlib = compiled(trimmed_standard_library(PYODIDE / "python_stdlib.zip"))
    (folder / "stdlib.zip").write_bytes(zipped(stdlib))
    sources: dict[str, bytes] = {}
    for wheel in files_in(download_wheels(), "*.whl"):
        if wheel.name.startswith(_PACKED):
            sources |= trimmed_wheel(wheel)
        else:
            write_folder({wheel.name: wheel.read_bytes()}, folder / "served")
    write_folder(_packs(stdlib | compiled(sources, folder / "stdlib.zip")), folder / "served")
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, folder / "served" / name)
    # With no packages in its lock, Pyodide has nothing that it could ask a CDN for.
    (folder / "lock.json").write_text(json.dumps({"info": _pyodide_info(), "packages": {}}))


def _packs(files: Files) -> Files:
    packs: dict[str, dict[str, bytes]] = {"stdlib": {}, "numpy": {}, "extras": {}}
    for name, content in files.items():
        packs["extras" if is_extra(name) else "numpy" if name.startswith("numpy/") else "stdlib"][name] = (
            content
        )
    return {f"{name}.pack": packed(contents) for name, contents in packs.items()}


def _pyodide_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info
