"""Set-up: the virtual environment and the npm packages, installed from their locks when those change."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.cache import digest, locked
from tools.paths import NODE_MODULES, REQUIREMENTS, ROOT, WEB
from tools.programs import BuildError, find, run

_VENV = ROOT / ".venv"
_PYTHON = _VENV / "bin" / "python"
_OLDEST_NODE = 20


def enter(lock: str) -> None:
    """Install `requirements/<lock>.txt` and the npm packages, and go on in the environment's Python."""
    _check_node()
    requirements = REQUIREMENTS / f"{lock}.txt"
    with locked("set-up"), ThreadPoolExecutor() as pool:
        npm = pool.submit(_when_changed, WEB / "package-lock.json", NODE_MODULES, _install_npm)
        _when_changed(requirements, _VENV, lambda: _install_python(requirements))
        npm.result()
    if Path(sys.prefix).resolve() != _VENV.resolve():
        os.execv(_PYTHON, [str(_PYTHON), *sys.argv])
    # The checkout's package, for this process and the ones that it starts.
    sys.path.insert(0, str(ROOT / "pysrc"))
    os.environ["PYTHONPATH"] = str(ROOT / "pysrc")


def _check_node() -> None:
    version = run(find("node"), "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js is {version}. Install {_OLDEST_NODE} or later from https://nodejs.org.")


def _when_changed(lock: Path, target: Path, install: Callable[[], None]) -> None:
    stamp, wanted = target / f".installed-{lock.stem}", digest([lock])
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing {lock.relative_to(ROOT)}", flush=True)
        install()
        stamp.write_text(wanted)


def _install_python(requirements: Path) -> None:
    if not _PYTHON.with_name("pip").exists():
        try:
            run(sys.executable, "-m", "venv", _VENV)
        except BuildError as error:
            raise BuildError(f"{error}\nOn Debian and Ubuntu, run: apt-get install python3-venv") from None
    run(_PYTHON, "-m", "pip", "install", "--require-hashes", "--no-deps", "-r", requirements)


def _install_npm() -> None:
    run(find("npm"), "install", "--no-save", "--ignore-scripts", "--no-audit", cwd=WEB)
