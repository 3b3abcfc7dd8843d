"""The best of about a twelfth of the openers of `original`, beside the last release. It takes three minutes."""

from pathlib import Path

from tools.bench._beside import RELEASE, run_both
from tools.benchmarks import print_table

ONE_IN = 12


def main() -> None:
    """Print a table for each mode."""
    print_proofs(ONE_IN)


def print_proofs(one_in: int) -> None:
    """Prove the best of one in so many families of openers, in one process, and print the processor's time."""
    script = Path(__file__).with_name("_openers.py").read_text("utf-8")
    for mode in ("normal", "hard"):
        (now, seconds), (old, old_seconds) = run_both("-c", script, mode, str(one_in))
        rows = [["best", now, old], ["seconds", f"{seconds:.0f}", f"{old_seconds:.0f}"]]
        print_table([f"{mode} mode", "now", RELEASE], [*rows, ["ratio", f"{seconds / old_seconds:.2f}", 1]])
