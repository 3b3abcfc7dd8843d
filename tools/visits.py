"""Kinds of visit that tests and benchmarks both make, and what each one downloads."""

import threading
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import Page

from tools.browser import PATIENCE_MS
from tools.server import SiteServer
from tools.site import stamp_version
from tools.site.data import DAILY

SUGGESTION = "#suggestions [data-word]"
OUT_OF_BOOK = "#v=1&rows=adieu:10010"
"""A common first guess that is no list's opener, so Python has to work out the reply."""
_FOLLOW_HISTORY = (
    *(f"data/{pattern}" for pattern in DAILY),
    "book/nyt*",
    "book/start.json",
    "book/openers.json",
    "python.json",
)


class ServerWithoutPython(SiteServer):
    """Keeps the worker waiting for its first file until `release` is set."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.release = threading.Event()

    def deliver(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        """Send a body, when it is its turn."""
        if name == "python.json":
            self.release.wait(PATIENCE_MS / 1000)
        super().deliver(handler, name, body)


def downloaded(server: SiteServer) -> int:
    """Count the bytes of the bodies sent so far, as compressed for the wire."""
    return sum(size for _name, size in server.sent)


def wait_until_stored(page: Page) -> None:
    """Wait until the service worker has every file and is in charge of the page."""
    page.wait_for_selector('body[data-offline="ready"]', state="attached", timeout=PATIENCE_MS)
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=PATIENCE_MS)


def play_opener(page: Page) -> None:
    """Play the recommended opener, all grey, and wait for the second guess."""
    opener = page.locator(SUGGESTION).first.get_attribute("data-word")
    page.keyboard.type(f"{opener}\n")
    page.wait_for_selector(f'#suggestions li:first-child [data-word]:not([data-word="{opener}"])')


def open_without_python(page: Page, url: str) -> None:
    """Open the site with a worker that does nothing, which saves the start of Python."""
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"), times=1)
    page.goto(url)


def deploy_new_day(site: Path) -> None:
    """Change every file that a new day of history changes, without the minutes that its books would take."""
    for pattern in _FOLLOW_HISTORY:
        for path in site.glob(pattern):
            path.write_bytes(path.read_bytes() + b"\n")
    stamp_version(site)


def look_for_update(page: Page) -> str:
    """Ask the browser to look for a new version now. The outcome is `installed` or `redundant`."""
    script = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }"""
    return str(page.evaluate(script))
