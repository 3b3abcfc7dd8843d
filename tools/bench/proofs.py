"""Prove the five best openers of `original`, in two processes. This takes minutes, so it runs only by name."""

import resource
import time

import tilewise
from tools.benchmarks import print_table

LONG = True
OPENERS = 5
JOBS = 2


def main() -> None:
    """Print a table for each mode, as soon as it is done."""
    for hard in (False, True):
        start = time.perf_counter()
        proof = tilewise.prove_openers(tilewise.new_game("original", hard=hard), OPENERS, jobs=JOBS)
        minutes = (time.perf_counter() - start) / 60
        totals = ", ".join(f"{each.word} {each.total:,}" for each in proof.suggestions)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        row = ["hard" if hard else "normal", totals, proof.proven, f"{minutes:.1f}", f"{peak:,.0f}"]
        print_table(["mode", f"the best of {proof.guesses:,}", "proven", "minutes", "MB a process"], [row])
