"""Start-up in Chromium: its times and downloads, beside the last release and stock Pyodide."""

import math
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from tools.bench._beside import RELEASE
from tools.bench._startup import Device, built_sites, print_times
from tools.benchmarks import print_table
from tools.browser import PATIENCE_MS, chromium
from tools.server import SiteServer
from tools.visits import (
    OUT_OF_BOOK,
    SUGGESTION,
    ServerWithoutPython,
    deploy_new_day,
    downloaded,
    look_for_update,
    play_opener,
    wait_until_stored,
)

RUNS = 5


def main() -> None:
    """Print times, then sizes."""
    with built_sites() as sites:
        print_times(sites, Device(1, math.inf), RUNS)
        print_sizes(sites.now, sites.release)


def print_sizes(now: Path, release: Path) -> None:
    """Print what each site sends, as compressed for the wire."""
    with chromium() as browser:
        columns = [dict(_sizes(browser, site)) for site in (now, release)]
    rows = [[name, *(f"{column[name] / 1000:,.0f}" for column in columns)] for name in columns[0]]
    print_table(["download, KB gzipped", "now", RELEASE], rows)


def _sizes(browser: Browser, site: Path) -> Iterator[tuple[str, int]]:
    with SiteServer(site) as server, browser.new_page(service_workers="block") as page:
        page.goto(server.url + OUT_OF_BOOK)
        page.wait_for_selector(SUGGESTION, timeout=PATIENCE_MS)
        yield "up to the first move that Python computes", downloaded(server)
    with tempfile.TemporaryDirectory() as scratch, browser.new_page() as page:
        copy = shutil.copytree(site, Path(scratch, "site"))
        with ServerWithoutPython(copy) as server:
            page.goto(server.url)
            page.wait_for_selector(SUGGESTION)
            yield "the board with its openers", downloaded(server)
            play_opener(page)
            yield "and the second guess, still without Python", downloaded(server)
            server.release.set()
            wait_until_stored(page)
            yield "everything that is stored for use offline", downloaded(server)
            server.sent.clear()
            deploy_new_day(copy)
            look_for_update(page)
            yield "a daily update", downloaded(server)
