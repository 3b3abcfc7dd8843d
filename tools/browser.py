"""Real Chromium on the built site, for browser tests and benchmarks."""

import base64
import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tools.paths import WEB
from tools.programs import find_chromium
from tools.server import SiteServer
from tools.site import build_site

PATIENCE_MS = 120_000
_HARNESS = WEB / "tools" / "harness.js"
_OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"
"""Optimise only the busiest WebAssembly. For the rest, a test's page closes before the work has paid off."""


@dataclass(frozen=True)
class Reply:
    """The end of a bridge command. Times are in milliseconds since it was asked, as the page sees them."""

    result: Any
    error: dict[str, Any] | None
    ms: float
    slices: list[tuple[float, Any]]
    """The time and value of each early result."""
    longest_slice_ms: float
    """The longest that Python worked without looking up, which is how long a cancellation can take."""
    memory: int
    """The size of the WebAssembly heap in bytes. It never shrinks, so this is also the peak."""


class Bridge:
    """The real worker and its client in a page of their own, without the user interface."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        open_blank(page, url)
        page.add_script_tag(path=_HARNESS)
        page.evaluate("harness.start()")

    def ask(
        self, command: str, fields: Mapping[str, object] | None = None, data: bytes | None = None
    ) -> Reply:
        """Run a command to its end."""
        return self.ask_all([{"command": command, **(fields or {})}], data)[0]

    def ask_all(self, requests: Sequence[Mapping[str, object]], data: bytes | None = None) -> list[Reply]:
        """Run requests one after another, with no pause between them."""
        arguments = [json.dumps(requests), data and base64.b64encode(data).decode()]
        replies = self.page.evaluate("(given) => harness.askAll(...given)", arguments)
        return [Reply(**reply) for reply in json.loads(replies)]


@contextmanager
def chromium(*, light: bool = False) -> Iterator[Browser]:
    """Start the installed Chromium, headless. A `light` one opens pages at half the cost, but is unfit for timing."""
    flags = ["--disable-gpu", *([_OPTIMISE_LATE] if light else [])]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(light=light), args=flags)
        yield browser
        browser.close()


@contextmanager
def served_site() -> Iterator[SiteServer]:
    """Build a draft of the site into a temporary folder, and serve it under a sub-path."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        SiteServer(build_site(Path(scratch, "site"), draft=True)) as server,
    ):
        yield server


@contextmanager
def browser_bridge() -> Iterator[Bridge]:
    """Build the site and start its Python in Chromium."""
    with served_site() as server, chromium() as browser:
        yield Bridge(browser.new_page(), server.url)


def wait_until_ready(page: Page) -> None:
    """Wait until Python has started and has answered for the game on screen."""
    page.wait_for_selector('body[data-solver="ready"]', state="attached", timeout=PATIENCE_MS)


def open_blank(page: Page, url: str) -> None:
    """Open an empty page that counts as part of the site at `url`."""
    html = '<!doctype html><link rel="icon" href="data:,">'
    page.route(f"{url}blank", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{url}blank")
    page.unroute(f"{url}blank")
