"""The best of all 12,972 openers, beside the last release. It takes about 40 minutes, so it runs only by name."""

from tools.bench.proofs_sample import print_proofs

LONG = True


def main() -> None:
    """Print a table for each mode, as soon as it is done."""
    print_proofs(1)
