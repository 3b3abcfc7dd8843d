"""`tilewise bench --list original --no-book` from three openers, beside the last release. It takes a minute."""

import json
from statistics import median

from tools.bench._beside import RELEASE, run_both
from tools.benchmarks import print_table

CASES = (("trace",), ("audio",), ("least", "--hard"))
PAIRS = 3
_COMMAND = ("-m", "tilewise", "bench", "--list", "original", "--no-book", "--json", "--opener")


def main() -> None:
    """Print the totals, and the processor's time for the whole process."""
    list(run_both(*_COMMAND, "trace", "--games", "1"))  # Python compiles each package, off the clock.
    print_table(["opener", "total", f"total of {RELEASE}", "seconds", RELEASE, "ratio"], map(_row, CASES))


def _row(case: tuple[str, ...]) -> list[str]:
    pairs = [list(run_both(*_COMMAND, *case)) for _ in range(PAIRS)]
    totals = (f"{json.loads(printed)['total']:,}" for printed, _ in pairs[0])
    seconds = (f"{median(seconds for _, seconds in side):.2f}" for side in zip(*pairs, strict=True))
    return [" ".join(case), *totals, *seconds, f"{median(now[1] / old[1] for now, old in pairs):.2f}"]
