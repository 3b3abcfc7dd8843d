"""The time and memory that all 2,315 games of `original` take with `entropy`, natively and in the browser."""

import resource
import sys
import time

import tilewise
from tools.benchmarks import print_table
from tools.browser import browser_bridge

_MEGABYTE = 1_000_000


def main() -> None:
    """Print one row for each runtime. The times include loading the word list and choosing the opener."""
    rows = [_native(), _in_browser()]
    print_table(
        ["2,315 games with entropy", "guesses", "seconds", "peak memory, MB", "longest slice, ms"], rows
    )


def _native() -> list[object]:
    start = time.perf_counter()
    total = tilewise.benchmark(tilewise.new_game("original"), "entropy").total
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return ["native (the whole process)", f"{total:,}", f"{seconds:.1f}", peak // _MEGABYTE, ""]


def _in_browser() -> list[object]:
    with browser_bridge() as bridge:
        reply = bridge.ask("lab.bench", {"game": {"list": "original"}, "options": {"strategy": "entropy"}})
    figures = f"{reply.ms / 1000:.1f}", reply.memory // _MEGABYTE, round(reply.longest_slice_ms)
    return ["browser (the WebAssembly heap)", f"{reply.result['total']:,}", *figures]
