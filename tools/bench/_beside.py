"""What the benchmarks share that run beside the last release."""

import os
import random
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tilewise.feedback.wordle import pattern_of
from tilewise.words.manifest import load_list
from tools.browser import served_site
from tools.paths import ROOT
from tools.releases import RELEASES, release_package, release_site
from tools.server import SiteServer

RELEASE = RELEASES[-1][:7]
_PEOPLES_OPENERS = {
    "adieu": 7.8,
    "audio": 4.9,
    "stare": 4.0,
    "slate": 3.6,
    "raise": 3.1,
    "crane": 2.0,
    "arise": 1.4,
}
"""The percent of WordleBot's readers who opened with each, in January 2026."""


def run_both(*arguments: str) -> Iterator[tuple[str, float]]:
    """Run Python on this package and then on the release's. Yield what each printed, and its seconds of processor."""
    for package in (ROOT / "pysrc", release_package(RELEASES[-1])):
        before = _processor_seconds()
        environment = os.environ | {"PYTHONPATH": str(package)}
        printed = subprocess.check_output(
            [sys.executable, *arguments], cwd=package, env=environment, text=True
        )
        yield printed.strip(), _processor_seconds() - before


def _processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def both_sites() -> Iterator[tuple[str, str]]:
    """Serve this site and the release's, and give their addresses."""
    with served_site() as now, SiteServer(release_site(RELEASES[-1])) as release:
        yield now.url, release.url


def peoples_first_rows(count: int) -> list[str]:
    """Draw first rows: a popular opener against an answer by the prior of `open`, which no day changes."""
    words, draw = load_list("open"), random.Random(1).choices
    openers = draw(list(_PEOPLES_OPENERS), list(_PEOPLES_OPENERS.values()), k=count)
    answers = draw(words.words, words.prior.tolist(), k=count)
    return [f"{opener}:{pattern_of(opener, answer)}" for opener, answer in zip(openers, answers, strict=True)]


def spread(times: Sequence[float]) -> str:
    """Write the median and the worst of some milliseconds."""
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
