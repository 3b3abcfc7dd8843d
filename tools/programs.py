"""Finding and running outside programs. Only the standard library is used, because set-up depends on this."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.paths import CACHE, ROOT

_NODE = "Install Node.js 20 or later from https://nodejs.org (macOS: brew install node)."
_CONDA = (
    "Install it with: micromamba create -p .cache/programs -c conda-forge actionlint geckodriver (or brew)."
)
_HOW_TO_GET = {
    "node": _NODE,
    "npm": _NODE,
    "git": "Install it with: apt-get install git (macOS: xcode-select --install).",
    "actionlint": _CONDA,
    "geckodriver": _CONDA,
    "firefox": "Install it with: apt-get install firefox-esr (macOS: brew install firefox).",
    "WebKitWebDriver": "On Linux, install it with: apt-get install webkit2gtk-driver.",
    "Xvfb": "On Linux, install it with: apt-get install xvfb.",
    "chromium": "Install it with: apt-get install chromium (macOS: brew install google-chrome), "
    "or set TILEWISE_CHROMIUM to its path.",
}
_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


class BuildError(Exception):
    """A failure whose message is enough: it is shown without a traceback."""


def find(name: str, *commands: str) -> str:
    """Return the path of a program, which goes by one of `commands` if they are given."""
    for command in commands or [name]:
        if path := shutil.which(command) or shutil.which(CACHE / "programs" / "bin" / command):
            return path
    raise BuildError(f"{name} was not found. {_HOW_TO_GET[name]}")


def find_optional(name: str, *commands: str) -> str | None:
    """Find a program that CI must have and a developer may lack. Without it, say how to get it."""
    try:
        return find(name, *commands)
    except BuildError as error:
        if os.environ.get("CI"):
            raise
        print(error)
        return None


def find_chromium(*, light: bool = False) -> str:
    """Return the path of the browser. `light` prefers the same engine without Chrome's windows and toolbars."""
    if chosen := os.environ.get("TILEWISE_CHROMIUM"):
        return find("chromium", chosen)
    return find("chromium", *(["chromium-headless-shell"] if light else []), *_CHROMIUMS)


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Run a program quietly and return its output. If it fails, the error holds all that it printed."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"This command failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout
