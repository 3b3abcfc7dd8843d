"""Every check of the project. They run side by side, and each prints its output when it ends."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools.cache import cached, files_in
from tools.paths import NODE_MODULES, REQUIREMENTS, ROOT, WEB
from tools.programs import BuildError, find, find_chromium, find_optional, run
from tools.releases import RELEASES, NoHistoryError, release_site

Command = Sequence[str | Path]

_BIN = NODE_MODULES / ".bin"
_PYTHON = (sys.executable, "-m")
_MOST_PROCESSES = 4
_NEWEST_PYTHON_FOR_FLOORS = (3, 12)  # The oldest numpy has no wheels for a later one.
_FLOOR_TESTS = [
    f"tests/cli/test_{name}.py" for name in ("daily", "link", "own_words", "picture_formats", "suggest")
]
"""Between them, these use every dependency."""


@dataclass(frozen=True)
class Check:
    """`commands` takes the site's folder, and lists what to run. An empty list means that the check is skipped."""

    commands: Callable[[Path], list[Command]]
    uses_site: bool = False
    by_default: bool = True


def _lint(_site: Path) -> list[Command]:
    return [
        (*_PYTHON, "ruff", "check"),
        (*_PYTHON, "ruff", "format", "--check", "--exclude", "*.md"),
        (find("npm"), "run", "--silent", "--prefix", WEB, "lint"),
    ]


def _workflows(_site: Path) -> list[Command]:
    actionlint = find_optional("actionlint")
    return [(actionlint, *files_in(ROOT / ".github" / "workflows"))] if actionlint else []


def _types(_site: Path) -> list[Command]:
    projects = (WEB, WEB / "worker", WEB / "tools")
    return [(*_PYTHON, "mypy"), *((_BIN / "tsc", "--project", project) for project in projects)]


def _javascript(_site: Path) -> list[Command]:
    return [(find("node"), "--test", "--test-reporter=dot", *files_in(ROOT / "tests" / "js", "*.test.js"))]


def _python(_site: Path) -> list[Command]:
    return [_pytest("--ignore", "tests/browser")]


def _floors(_site: Path) -> list[Command]:
    """Run the command line on the oldest version of each dependency that pyproject.toml allows."""
    if sys.version_info[:2] > _NEWEST_PYTHON_FOR_FLOORS:
        return []
    lock = REQUIREMENTS / "floors.txt"
    install = (*_PYTHON, "pip", "install", "--require-hashes", "--no-deps", "--no-compile", "-r", lock)
    name = f"floors-{sys.implementation.cache_tag}"
    oldest = cached(name, [lock], lambda folder: run(*install, "--target", folder))
    # A newer version of a dependency may announce a pytest plug-in that the oldest lacks.
    variables = f"PYTHONPATH={oldest}:{ROOT / 'pysrc'}", "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1"
    return [("env", *variables, *_PYTHON, "pytest", "-q", "--disable-warnings", *_FLOOR_TESTS)]


def _browser(site: Path) -> list[Command]:
    return [_on_site(site, _pytest("tests/browser"))]


def _journey(site: Path) -> list[Command]:
    return [_on_site(site, (*_PYTHON, "pytest", "-q", "-m", "journey", "tests/browser"))]


def _long(site: Path) -> list[Command]:
    return [_on_site(site, _pytest("-m", "long", "--dist", "worksteal"))]


def _on_site(site: Path, command: Command) -> Command:
    """Build the site once, for every process of a command."""
    from tools.site import build_site

    return ("env", f"TILEWISE_BUILT_SITE={build_site(site)}", *command)


def _pytest(*arguments: str) -> Command:
    # A file's tests stay in one process, because they may share a costly fixture.
    processes = str(min(os.cpu_count() or 1, _MOST_PROCESSES))
    # Sorted by their number of tests, the slowest files would come last and leave the other processes idle.
    sharing = "--numprocesses", processes, "--dist", "loadfile", "--no-loadscope-reorder"
    return (*_PYTHON, "pytest", "-q", *sharing, *arguments)


CHECKS = {
    "lint": Check(_lint),
    "workflows": Check(_workflows),
    "types": Check(_types),
    "javascript": Check(_javascript),
    "python": Check(_python),
    "floors": Check(_floors),
    "browser": Check(_browser, uses_site=True),
    "journey": Check(_journey, uses_site=True, by_default=False),
    "long": Check(_long, uses_site=True, by_default=False),
}


def prepare_checks(site: Path) -> None:
    """Make the slow things that the checks keep, side by side: the site, the last release and the oldest packages."""
    from tools.site import build_site

    with ThreadPoolExecutor() as pool:
        release, floors = pool.submit(release_site, RELEASES[-1]), pool.submit(_floors, site)
        print(f"Built {build_site(site)}", flush=True)
        floors.result()
        with suppress(NoHistoryError):  # The test that needs it says so.
            release.result()


def run_checks(names: Sequence[str], site: Path, skipped: Sequence[str] = ()) -> None:
    """Run the named checks, or the usual ones. Those in a browser build the site at `site`, and test that."""
    if unknown := [name for name in (*names, *skipped) if name not in CHECKS]:
        raise BuildError(f"There is no check {unknown[0]!r}. Choose from: {', '.join(CHECKS)}.")
    usual = [name for name, check in CHECKS.items() if check.by_default]
    names = [name for name in names or usual if name not in skipped]
    in_browser = [name for name in names if CHECKS[name].uses_site]
    if in_browser:
        find_chromium(light=True)  # Without it, stop at once.
    print(f"Running: {', '.join(names)}\n", flush=True)
    started = time.monotonic()
    # The checks in a browser take turns, because each replaces the site.
    with ThreadPoolExecutor(1) as browser_lane, ThreadPoolExecutor(len(CHECKS)) as other_lanes:
        running = [
            (browser_lane if name in in_browser else other_lanes).submit(_run_check, name, site)
            for name in names
        ]
        for ended in as_completed(running):
            print(ended.result()[1], flush=True)
    if failed := [name for name, ended in zip(names, running, strict=True) if not ended.result()[0]]:
        raise BuildError(f"These checks failed: {', '.join(failed)}.")
    print(f"All passed in {time.monotonic() - started:.0f} s.")


def _run_check(name: str, site: Path) -> tuple[bool, str]:
    """Return whether a check passed, and its report."""
    started = time.monotonic()
    try:
        commands = CHECKS[name].commands(site)
    except BuildError as error:
        return False, f"== {name}\n{error}\n== {name} FAILED\n"
    # The browser's tests take longest and often wait, so the other checks use the time that they leave.
    priority = () if CHECKS[name].uses_site else ("nice", "-n", "5")
    results = [_run_quietly((*priority, *command)) for command in commands]
    passed = not any(result.returncode for result in results)
    outcome = "FAILED" if not passed else "passed" if commands else "skipped"
    output = "".join(result.stdout for result in results)
    return passed, f"== {name}\n{output}== {name} {outcome} after {time.monotonic() - started:.0f} s\n"


def _run_quietly(command: Command) -> subprocess.CompletedProcess[str]:
    # Each core has a process already, so numpy's own threads would only spin while they wait for one.
    # And with no bytecode, every Python that a test starts would compile the package again.
    variables = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run(
        command,
        cwd=ROOT,
        env=variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )
