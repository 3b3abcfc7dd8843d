"""Run the benchmarks: the files of `tools/bench/` that have a `main`."""

import os
import platform
import subprocess
import sys
from collections.abc import Iterable, Sequence

from tools.paths import ROOT
from tools.programs import BuildError


def run_benchmarks(names: Sequence[str]) -> None:
    """Run the named benchmarks, or all but the `LONG`. Each has its own process, so that none warms another."""
    files = sorted((ROOT / "tools" / "bench").glob("[!_]*.py"))
    known = [path.stem for path in files if "\ndef main(" in path.read_text("utf-8")]
    if unknown := [name for name in names if name not in known]:
        raise BuildError(f"There is no benchmark {unknown[0]!r}. Choose from: {', '.join(known)}.")
    quick = [
        path.stem for path in files if path.stem in known and "\nLONG = True" not in path.read_text("utf-8")
    ]
    print(platform.system(), platform.machine(), os.cpu_count(), "cores, Python", platform.python_version())
    if failed := [name for name in names or quick if not _succeeds(name)]:
        raise BuildError(f"These benchmarks failed: {', '.join(failed)}.")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, ready for the docs."""
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def _succeeds(name: str) -> bool:
    print(f"\n## {name}\n", flush=True)
    command = [sys.executable, "-c", f"from tools.bench.{name} import main; main()"]
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0
