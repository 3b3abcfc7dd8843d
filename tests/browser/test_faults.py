"""The runtime fails under a game: the game stays, and advice comes back."""

import pytest
from playwright.sync_api import expect

from tools.browser import Bridge, wait_until_ready
from tools.visits import SUGGESTION

GAME = "#v=1&rows=soare:00000&list=original&strategy=entropy"
# Runs in the worker. `close` ends it without a word, as a browser short of memory would.
DIE_IN_MID_SEARCH = """() => addEventListener("message", ({ data }) => {
    if (JSON.parse(data.request).command !== "next") return;
    self.postMessage = () => {};
    close();
})"""
CRASH_ON_CATALOG = """() => addEventListener("message", ({ data }) => {
    if (JSON.parse(data.request).command === "game.catalog") throw new Error("out of memory");
}, { capture: true })"""


def break_halfway(server, ending):
    """Hang up in the middle of a file, until the returned function is called."""
    deliver = server.deliver
    server.deliver = lambda handler, name, body: deliver(
        handler, name, body[: len(body) // 2] if name.endswith(ending) else body
    )
    return lambda: setattr(server, "deliver", deliver)


def test_the_worker_dies_in_mid_search(open_page):
    page = open_page("#v=1&list=original")
    [worker] = page.workers
    worker.evaluate(DIE_IN_MID_SEARCH)
    with page.expect_worker():
        page.keyboard.type("crane\n")
    wait_until_ready(page)
    assert worker not in page.workers
    assert "rows=crane:00000" in page.url
    expect(page.locator("#count")).to_have_attribute("data-count", "263")
    expect(page.locator(SUGGESTION)).to_have_count(10)


@pytest.mark.long
def test_a_request_that_keeps_killing_the_worker_is_given_up(new_context, site, problems):
    problems.allow("out of memory")
    with new_context() as context:
        # Every worker that the page starts gets the fault.
        source = f"({CRASH_ON_CATALOG})();" + (site.folder / "worker.js").read_text("utf-8")
        context.route(
            "**/worker.js", lambda route: route.fulfill(body=source, content_type="text/javascript")
        )
        bridge = Bridge(context.new_page(), site.url)
        assert bridge.ask("game.catalog").error["code"] == "crashed"
        assert bridge.ask("game.check", {"word": "crane"}).result["known"]


@pytest.mark.long
def test_downloads_break_halfway_and_retry_mends_it(open_page, own_site, problems):
    problems.allow("net::ERR_")
    mend = break_halfway(own_site, "worker.js")
    page = open_page(GAME, url=own_site.url, ready=False)
    for ending in (
        "asm.wasm",
        "asm.mjs",
        "stdlib.pack",
        "numpy.pack",
        "tilewise.pack",
        "guesses.txt",
        "nothing",
    ):
        expect(page.locator("body")).to_have_attribute("data-solver", "failed")
        expect(page.locator("#message")).to_contain_text("Check your connection")
        expect(page.locator(SUGGESTION)).to_have_count(0)
        mend()
        mend = break_halfway(own_site, ending)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.get_by_role("button", name="Retry").click()
    wait_until_ready(page)
    expect(page.locator(SUGGESTION).first).to_have_attribute("data-word", "clint")


def test_a_damaged_runtime_is_reported_and_the_board_still_works(open_page, own_site):
    next(own_site.folder.rglob("*.wasm")).write_bytes(b"<html>Sign in to this network</html>")
    page = open_page(GAME, url=own_site.url, ready=False)
    expect(page.locator("#message")).to_contain_text("could not load Python")
    page.keyboard.type("clint\n")
    expect(page.locator('[data-row="1"][data-col="4"]')).to_have_text("t")


def test_a_data_file_that_breaks_is_fetched_again_next_time(new_context, own_site, problems):
    problems.allow("net::ERR_")
    with new_context() as context:
        bridge = Bridge(context.new_page(), own_site.url)
        request = {"game": {"list": "original"}}
        mend = break_halfway(own_site, "original-guesses.txt")
        assert bridge.ask("game.status", request).error["code"] == "download"
        mend()
        assert bridge.ask("game.status", request).result["boards"][0]["count"] == 2315


@pytest.mark.long
def test_a_deploy_during_a_first_load_starts_it_again(open_page, own_site, problems):
    problems.allow("404")
    manifest, deliver = own_site.folder / "python.json", own_site.deliver
    old = next(own_site.folder.rglob("tilewise.pack")).parent

    def deploy_behind_the_manifest(handler, name, body):
        if name == "python.json" and old.exists():
            old.rename(old.with_name("newer"))
            manifest.write_text(manifest.read_text().replace(old.name, "newer"))
        deliver(handler, name, body)

    own_site.deliver = deploy_behind_the_manifest
    page = open_page(GAME, url=own_site.url)
    expect(page.locator(SUGGESTION).first).to_have_attribute("data-word", "clint")
    assert "python/newer/tilewise.pack" in dict(own_site.sent)


@pytest.mark.parametrize(
    "lack",
    [
        *(f"delete window.{feature}" for feature in ("WebAssembly", "DecompressionStream", "Worker")),
        "CSS.supports = (condition) => !condition.includes(':has(')",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(open_page, lack):
    page = open_page(ready=False, before=lambda page: page.add_init_script(lack))
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.locator("body")).to_have_attribute("data-solver", "failed")
    assert not page.workers
