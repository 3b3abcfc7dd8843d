"""The best of about a twelfth of the openers of `original`, beside the last release. It takes three minutes."""

from pathlib import Path

from tools.bench._beside import RELEASE, run_both
from tools.benchmarks import print_table

ONE_IN = 12
_SALET_ALONE = 2**32


def main() -> None:
    """Print a table for each mode."""
    print_proofs(ONE_IN)


def print_proofs(one_in: int) -> None:
    """Prove the best of one in so many families of openers, in one process, and print the processor's time."""
    script = Path(__file__).with_name("_openers.py").read_text("utf-8")
    for mode in ("normal", "hard"):
        (now, seconds), (old, old_seconds) = run_both("-c", script, mode, str(one_in))
        # The tables and SALET's own proof take as long in any sample, so they would swamp a small one.
        (_, fixed), (_, old_fixed) = run_both("-c", script, mode, str(_SALET_ALONE))
        times = {
            "seconds": (seconds, old_seconds),
            "beyond SALET alone": (seconds - fixed, old_seconds - old_fixed),
        }
        rows = [
            [name, f"{new:.0f}", f"{past:.0f}", f"{new / past:.2f}"] for name, (new, past) in times.items()
        ]
        print_table([f"{mode} mode", "now", RELEASE, "ratio"], [["best", now, old, ""], *rows])
