"""Start-up as on a slow phone: a quarter of this machine's speed, and a link of 10 Mbit/s."""

from tools.bench._startup import Device, built_sites, print_times

RUNS = 3


def main() -> None:
    """Print the times."""
    with built_sites() as sites:
        print_times(sites, Device(4, 10e6), RUNS)
