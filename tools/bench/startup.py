"""Start-up in Chromium, beside stock Pyodide importing numpy. Each cold visit gets a new browser."""

import math
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.benchmarks import print_table
from tools.browser import PATIENCE_MS, chromium, open_blank
from tools.cache import files_in
from tools.paths import WEB
from tools.server import as_sent
from tools.site import build_site
from tools.site.runtime import PYODIDE, download_wheels
from tools.throttle import SlowServer, slowed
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
_SETTLING_MS = 2_500  # A new browser is busy with its own window for a second or two.
_NOTE_WHEN_SHOWN = """new MutationObserver(() => {
    const shown = document.querySelector("#suggestions [data-word], [data-imported]");
    if (shown) window.shownAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""
_TIME_A_WORKER = """() => new Promise((resolve) => {
    const code = `const start = performance.now();
        for (let step = 0, sum = 0; step < 3e8 || sum < 0; step++) sum = (sum + step) % 1021;
        postMessage(performance.now() - start)`;
    new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
})"""


@dataclass(frozen=True)
class Device:
    """How many times slower than this machine it is, and its link."""

    title: str
    slowdown: float
    bits_per_second: float


DEVICES = (Device("as it is", 1, math.inf), Device("CPU x4, 10 Mbit/s", 4, 10e6))


def main() -> None:
    """Print times, then sizes."""
    with tempfile.TemporaryDirectory() as scratch:
        site, stock = build_site(Path(scratch, "site")), _stock_site(Path(scratch, "stock"))
        for path in (*files_in(site), *files_in(stock)):
            as_sent(path)  # Compress now, off the clock.
        columns = [_times(device, site, stock) for device in DEVICES]
        header = [f"median of {RUNS}", *(device.title for device in DEVICES)]
        print_table(header, [[name, *(column[name] for column in columns)] for name in columns[0]])
        print_table(
            ["download, gzipped", "KB"], [[name, f"{size / 1000:,.0f}"] for name, size in _sizes(site, stock)]
        )


def _times(device: Device, site: Path, stock: Path) -> dict[str, str]:
    visits = ((site, ""), (site, OUT_OF_BOOK), (stock, ""))
    runs = [[_cold_visit(device, *visit)[0] for visit in visits] for _ in range(RUNS)]
    board, move, numpy = (median(times) for times in zip(*runs, strict=True))
    return {
        "board with openers": f"{board:.2f} s",
        "first move that Python computes, cold": f"{move:.2f} s",
        "stock Pyodide imports numpy, cold": f"{numpy:.2f} s",
        "first move / stock": f"{move / numpy:.2f}",
        "the same move on a later visit, server stopped": f"{_later_visit(device, site):.2f} s",
        "slowdown measured inside a worker": f"{_worker_slowdown(device):.1f}",
    }


@contextmanager
def _new_browser(
    device: Device, folder: Path, *, store: bool = False
) -> Iterator[tuple[Browser, Page, SlowServer]]:
    with SlowServer(folder, device.bits_per_second) as server, chromium() as browser:
        server.cache_control = "max-age=600"  # As GitHub Pages sends.
        page = browser.new_page(service_workers="allow" if store else "block")
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(_NOTE_WHEN_SHOWN)
        # The process that will be slowed has to exist before the visit.
        open_blank(page, server.url)
        page.wait_for_timeout(_SETTLING_MS)
        yield browser, page, server


def _seconds_until_shown(page: Page, address: str) -> float:
    page.goto(address, wait_until="commit")
    return float(page.wait_for_function("() => window.shownAt", polling=250).json_value()) / 1000


def _cold_visit(device: Device, folder: Path, fragment: str) -> tuple[float, int]:
    with _new_browser(device, folder) as (browser, page, server), slowed(browser, device.slowdown):
        return _seconds_until_shown(page, server.url + fragment), downloaded(server)


def _later_visit(device: Device, site: Path) -> float:
    with _new_browser(DEVICES[0], site, store=True) as (browser, page, server):
        page.goto(server.url)
        wait_until_stored(page)
        server.stop()
        with slowed(browser, device.slowdown):
            return median(
                _seconds_until_shown(page, f"{server.url}?{run}{OUT_OF_BOOK}") for run in range(RUNS)
            )


def _worker_slowdown(device: Device) -> float:
    with chromium() as browser:
        page = browser.new_page()
        usual = min(page.evaluate(_TIME_A_WORKER) for _ in range(2))
        with slowed(browser, device.slowdown):
            return float(page.evaluate(_TIME_A_WORKER) / usual)


def _sizes(site: Path, stock: Path) -> Iterator[tuple[str, int]]:
    yield "up to the first move that Python computes", _cold_visit(DEVICES[0], site, OUT_OF_BOOK)[1]
    yield "stock Pyodide and numpy", _cold_visit(DEVICES[0], stock, "")[1]
    with ServerWithoutPython(site) as server, chromium() as browser:
        page = browser.new_page()
        page.goto(server.url)
        page.wait_for_selector(SUGGESTION)
        yield "board with openers, Python held back", downloaded(server)
        play_opener(page)
        yield "and the second guess, Python still held back", downloaded(server)
        server.release.set()
        wait_until_stored(page)
        yield "everything, for use offline", downloaded(server)
        server.sent.clear()
        deploy_new_day(site)
        look_for_update(page)
        yield "a daily history update", downloaded(server)


def _stock_site(folder: Path) -> Path:
    shutil.copytree(PYODIDE, folder)
    shutil.copytree(WEB / "tools" / "stock", folder, dirs_exist_ok=True)
    [wheel] = download_wheels().glob("numpy*")
    shutil.copy(wheel, folder)
    (folder / "wheel.txt").write_text(wheel.name)
    return folder
