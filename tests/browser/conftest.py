"""The built site in real Chromium. Console errors, CSP violations and other-origin requests fail a test."""

import os
import re
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.snapshots import SavedSnapshot
from tools.browser import PATIENCE_MS, Bridge, chromium, wait_until_ready
from tools.server import SiteServer
from tools.site import build_site

PHONE = {"width": 390, "height": 660}
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""
# A route that emptied worker.js would send every other request through Playwright too, and past the browser's cache.
SILENT_WORKER = """window.Worker = class extends EventTarget {
    constructor(url, options) { super(); this.type = options?.type; } // The browser check looks for this read.
    postMessage() {}
    terminate() {}
};"""
# The page hears of it as it would from another tab.
FORGET_EVERYTHING = """async () => {
    const keys = Object.keys(localStorage);
    localStorage.clear();
    sessionStorage.clear();
    const { dismissNotices, forgetAnnouncements } = await import("./js/ui/notices.js");
    dismissNotices();
    forgetAnnouncements();
    const { setExpanded } = await import("./js/views/results.js");
    setExpanded(false);
    for (const key of keys) dispatchEvent(new StorageEvent("storage", { key }));
}"""

expect.set_options(timeout=PATIENCE_MS / 2)


class Problems:
    """What went wrong in the browser since the last check."""

    def __init__(self):
        self.seen, self.allowed = [], []

    def allow(self, *patterns):
        """Expect problems that match these regular expressions, in this test."""
        self.allowed += patterns

    def watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note_message)
        context.on(
            "weberror", lambda error: self.seen.append(f"Uncaught: {error.error.stack or error.error}")
        )
        context.on("request", self._note_request)

    def check(self):
        unexpected = [text for text in self.seen if not any(re.search(each, text) for each in self.allowed)]
        self.seen, self.allowed = [], []
        assert not unexpected, "\n".join(unexpected)

    def _note_message(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self.seen.append(f"Request to another origin: {request.url}")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site that `build.py test` has built for all its processes, or else a quick draft."""
    if built := os.environ.get("TILEWISE_BUILT_SITE"):
        return Path(built)
    return build_site(tmp_path_factory.mktemp("built") / "site", draft=True)


@pytest.fixture(scope="session")
def site(site_folder):
    """The server that tests share. `site.url` ends in a sub-path."""
    with SiteServer(site_folder) as server:
        yield server


@pytest.fixture(scope="module")
def servers():
    """Servers outlive their test, or a page that is still open would report failed requests."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def own_site(site_folder, tmp_path, servers):
    """A server and a copy of the site that a test may change or `stop()`."""
    return servers.enter_context(SiteServer(shutil.copytree(site_folder, tmp_path / "site")))


@pytest.fixture(scope="session")
def browser():
    with chromium(light=True) as started:
        yield started


@pytest.fixture(scope="session")
def problems():
    return Problems()


@pytest.fixture(autouse=True)
def _no_problems(problems):
    yield
    problems.check()


@pytest.fixture(scope="session")
def new_context(browser, problems):
    """Make a watched, phone-sized browser profile. To save time, service workers and animations are off by default."""

    def make(**options):
        usual = {"viewport": PHONE, "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS / 2)
        problems.watch(context)
        return context

    return make


@pytest.fixture(scope="session")
def snapshot(new_context, site, tmp_path_factory):
    with new_context() as context:
        return SavedSnapshot(context.new_page(), site.url, tmp_path_factory.mktemp("snapshot") / "memory")


@pytest.fixture
def open_page(new_context, site, request):
    """Open the site in a new profile, which costs a start of Python. Options are those of `new_context`.

    Unless it is a `first_visit`, a page that is to be `ready` gets the snapshot that an earlier page saved. Its Python
    then starts in half the time, and a service worker has no second Python to start. A test that breaks its own
    server means to see a first start, so without a service worker it gets none.
    """
    contexts = []

    def open_at(fragment="", *, ready=True, url=None, before=None, first_visit=False, **options):
        contexts.append(new_context(**options))
        page = contexts[-1].new_page()
        if ready and not first_visit and (not url or options.get("service_workers") == "allow"):
            request.getfixturevalue("snapshot").give_to(page, url or site.url)
        if before:
            before(page)
        page.goto((url or site.url) + fragment)
        if ready:
            wait_until_ready(page)
        return page

    yield open_at
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def shared_page(new_context, site):
    """One started page for all tests of a process. A test that would leave its mark on it takes `open_page`."""
    with new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.goto(site.url)
        wait_until_ready(page)
        yield page


@pytest.fixture
def show(shared_page):
    """Move the shared page to a link's game, without starting Python again. A test starts with nothing stored."""
    shared_page.evaluate(FORGET_EVERYTHING)

    def show_link(fragment="#v=1"):
        shared_page.evaluate(
            """async (fragment) => {
                for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
                const pause = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
                await pause();
                location.hash = fragment;
                await pause();
            }""",
            fragment,
        )
        wait_until_ready(shared_page)
        return shared_page

    yield show_link
    shared_page.unroute_all()
    shared_page.emulate_media(reduced_motion="reduce")
    shared_page.set_viewport_size(PHONE)


@pytest.fixture(scope="session")
def bridge(new_context, site):
    """Python in the real worker, without the user interface."""
    with new_context() as context:
        yield Bridge(context.new_page(), site.url)


@pytest.fixture
def open_without_python(open_page):
    """Typing and the address need no solver, and these tests are quicker without one."""

    def open_at(fragment="", script="", **options):
        def prepare(page):
            page.context.add_init_script(SILENT_WORKER)
            page.context.add_init_script(script)

        page = open_page(fragment, ready=False, before=prepare, **options)
        page.wait_for_selector("[data-key]", state="attached")  # A migration may hold the first screen back.
        return page

    return open_at
