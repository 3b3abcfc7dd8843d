"""Timed visits in Chromium to three sites: this one, the last release, and stock Pyodide importing numpy."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tools.bench._beside import RELEASE
from tools.benchmarks import print_table
from tools.browser import PATIENCE_MS, open_blank
from tools.cache import files_in
from tools.paths import WEB
from tools.programs import find_chromium
from tools.releases import RELEASES, release_site
from tools.server import as_sent
from tools.site import build_site
from tools.site.runtime import PYODIDE, download_wheels
from tools.throttle import SlowServer, slowed
from tools.visits import OUT_OF_BOOK, wait_until_stored

_SETTLING_MS = 2_000  # A new browser is busy with its own window for a second or two.
_NOTE_WHEN_SHOWN = """new MutationObserver(() => {
    const shown = document.querySelector("#suggestions [data-word], [data-imported]");
    if (shown) window.shownAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""


@dataclass(frozen=True)
class Device:
    """How many times slower than this machine it is, and its link."""

    slowdown: float
    bits_per_second: float


@dataclass(frozen=True)
class Sites:
    """The folder of each site."""

    now: Path
    release: Path
    stock: Path


@contextmanager
def built_sites() -> Iterator[Sites]:
    """Build the three sites."""
    with tempfile.TemporaryDirectory() as scratch:
        release = release_site(RELEASES[-1])
        sites = Sites(build_site(Path(scratch, "now")), release, _stock_site(Path(scratch, "stock")))
        for path in (*files_in(sites.now), *files_in(sites.release), *files_in(sites.stock)):
            as_sent(path)  # Compress now, off the clock.
        yield sites


def print_times(sites: Sites, device: Device, runs: int) -> None:
    """Print the times to the first computed move. The sites take turns, so that noise falls on all alike."""
    rounds = [
        [*_visits(device, sites.now, 2), *_visits(device, sites.release, 2), *_visits(device, sites.stock, 1)]
        for _ in range(runs)
    ]
    first, later, old_first, old_later, stock = (median(times) for times in zip(*rounds, strict=True))
    rows = {
        "a later visit, seconds": (later, old_later),
        f"a later visit / that of {RELEASE} beside it": (median(each[1] / each[3] for each in rounds), 1),
        "a first visit, seconds": (first, old_first),
        f"a first visit / stock Pyodide's {stock:.2f} s to import numpy": (first / stock, old_first / stock),
    }
    header = [f"to the first move that Python computes, median of {runs}", "now", RELEASE]
    print_table(header, [[name, *(f"{value:.2f}" for value in values)] for name, values in rows.items()])


def _visits(device: Device, folder: Path, count: int) -> Iterator[float]:
    """Yield the seconds of each of one player's visits. The browser is closed in between, as overnight."""
    with SlowServer(folder, device.bits_per_second) as server, tempfile.TemporaryDirectory() as profile:
        server.cache_control = "max-age=600"  # As GitHub Pages sends.
        for visit in range(1, count + 1):
            with _new_browser(profile, server.url) as page:
                yield _seconds_until_shown(page, server.url + OUT_OF_BOOK, device)
                if visit < count:
                    wait_until_stored(page)  # This also waits for the snapshot.


@contextmanager
def _new_browser(profile: str, url: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=find_chromium(), args=["--disable-gpu"]) as context:
            [page] = context.pages
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(_NOTE_WHEN_SHOWN)
            open_blank(page, url)  # The process that will be slowed has to exist before the visit.
            page.wait_for_timeout(_SETTLING_MS)
            yield page


def _seconds_until_shown(page: Page, address: str, device: Device) -> float:
    assert page.context.browser
    with slowed(page.context.browser, device.slowdown):
        page.goto(address, wait_until="commit")
        return float(page.wait_for_function("() => window.shownAt", polling=250).json_value()) / 1000


def _stock_site(folder: Path) -> Path:
    shutil.copytree(PYODIDE, folder)
    shutil.copytree(WEB / "tools" / "stock", folder, dirs_exist_ok=True)
    [wheel] = download_wheels().glob("numpy*")
    shutil.copy(wheel, folder)
    (folder / "wheel.txt").write_text(wheel.name)
    return folder
