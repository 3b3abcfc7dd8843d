"""The service worker: playing with the server stopped, new versions, and shares from other apps."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.snapshots import APPLY_UPDATE
from tilewise.formats.sealed_words import format_sealed
from tools.browser import wait_until_ready
from tools.cache import files_in
from tools.site import stamp_version
from tools.site.data import ON_DEMAND, matches
from tools.visits import (
    SUGGESTION,
    deploy_new_day,
    downloaded,
    look_for_update,
    open_without_python,
    wait_until_stored,
)

GAME = "#v=1&rows=soare:00000&list=original&strategy=entropy"
STORED = """async () => {
    const cache = await caches.open(`tilewise:${new URL(".", location.href)}`);
    return (await cache.keys()).length;
}"""


@pytest.fixture
def page(open_page, own_site, request):
    """A page after its first visit. The journey takes none of the tests' shortcuts."""
    in_full = {"first_visit": True, "reduced_motion": "no-preference"}
    options = in_full if request.node.get_closest_marker("journey") else {}
    page = open_page(url=own_site.url, service_workers="allow", **options)
    wait_until_stored(page)
    return page


def deploy_title(site, title):
    index = site.folder / "index.html"
    index.write_text(index.read_text("utf-8").replace("<title>", f"<title>{title} "), "utf-8")
    stamp_version(site.folder)


@pytest.mark.journey
def test_play_goes_on_with_the_server_stopped(page, own_site):
    own_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{own_site.url}?from=chat#v=1&list=original&strategy=entropy")
    page.keyboard.type("soare\n")
    expect(page.locator("#count")).to_have_attribute("data-count", "183")
    expect(page.locator(SUGGESTION).first).to_contain_text("5.51")
    page.click('#suggestions [data-word="clint"]')
    for col in (1, 2, 4, 4):
        page.click(f'[data-row="1"][data-col="{col}"]')
    expect(page.locator("#candidates [data-word]")).to_contain_text(["light", "limit"])
    expect(page.locator("#count")).to_have_attribute("data-count", "2")
    page.click('#candidates [data-word="light"]')
    expect(page.get_by_role("dialog", name="LIGHT")).to_contain_text("noun")

    # So does every feature, since every file but those on demand is there.
    names = [str(path.relative_to(own_site.folder)) for path in files_in(own_site.folder)]
    names = [name for name in names if name != "sw.js" and not matches(name.removeprefix("data/"), ON_DEMAND)]
    fetch_all = "(names) => Promise.all(names.map(async (name) => (await fetch(name)).status))"
    assert page.evaluate(fetch_all, names) == [200] * len(names)


def test_a_new_version_waits_for_the_player_in_every_tab(page, own_site):
    page.goto(own_site.url + GAME)
    other = page.context.new_page()
    other.goto(own_site.url)
    wait_until_stored(other)
    page.evaluate("caches.open('another-site').then((cache) => cache.put('/theirs', new Response('kept')))")
    stored = page.evaluate(STORED)
    own_site.sent.clear()
    deploy_new_day(own_site.folder)
    deploy_title(own_site, "New")
    assert look_for_update(page) == "installed"
    assert downloaded(own_site) < 300_000
    assert "<title>New" not in page.evaluate("fetch('./').then((response) => response.text())")

    own_site.stop()
    for tab in (page, other):
        assert not tab.title().startswith("New")
        with tab.expect_event("load"):
            tab.get_by_role("button", name="Update").click()
        assert tab.title().startswith("New")
    wait_until_ready(page)
    expect(page.locator("#count")).to_have_attribute("data-count", "183")
    assert page.evaluate(STORED) == stored
    assert page.evaluate("caches.match('/theirs').then((response) => response.text())") == "kept"


@pytest.mark.long
def test_a_version_with_one_wrong_file_is_not_installed(page, own_site, problems):
    problems.allow("integrity")
    main = own_site.folder / "js" / "main.js"
    old = main.read_bytes()
    main.write_bytes(new := old + b"// The next version")
    deploy_title(own_site, "New")
    main.write_bytes(old)
    assert look_for_update(page) == "redundant"
    page.reload()
    wait_until_ready(page)
    assert not page.title().startswith("New")
    expect(page.get_by_role("button", name="Update")).to_have_count(0)

    main.write_bytes(new)
    page.evaluate(
        "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})"
    )
    expect(page.get_by_role("button", name="Update")).to_be_visible()


@pytest.mark.long
def test_an_emptied_cache_is_filled_again_and_a_share_is_kept(page, own_site):
    stored = page.evaluate(STORED)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.reload()
    wait_until_stored(page)
    assert page.evaluate(STORED) == stored

    own_site.stop()
    share = """async () => {
        const body = new FormData();
        body.append("picture", new File(["pixels"], "board.png", { type: "image/png" }));
        const { url } = await fetch("share-target", { method: "POST", body });
        const kept = await (await caches.match("shared")).blob();
        return [url, kept.type, await kept.text()];
    }"""
    assert page.evaluate(share) == [f"{own_site.url}index.html", "image/png", "pixels"]


@pytest.mark.long
def test_sealed_words_and_files_on_demand_are_kept_once_seen(new_context, own_site, problems):
    problems.allow("net::ERR_", "Failed to load resource")
    data = own_site.folder / "data" / "wordlists"
    (data / "languages").mkdir(exist_ok=True)

    def deploy(text, words):
        for name in ("fetched", "reported", "unused"):
            (data / "languages" / name).write_text(text)
        (data / "sealed.json").write_text(format_sealed({date(2026, 3, day): words[day] for day in words}))
        stamp_version(own_site.folder)

    def sealed(day):
        return page.evaluate(f"async () => (await import('./js/sealed.js')).sealedWord('2026-03-{day}')")

    def read(name):
        return page.evaluate(
            f"fetch('data/wordlists/languages/{name}').then((got) => got.text(), () => null)"
        )

    deploy("old", {10: "light"})
    with new_context(service_workers="allow") as context:
        page = context.new_page()
        open_without_python(page, own_site.url)
        page.evaluate("navigator.serviceWorker.register('sw.js').then(() => {})")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert not [name for name, _size in own_site.sent if "/languages/" in name]
        assert read("fetched") == "old"
        page.evaluate(
            "import('./js/offline.js').then((page) => page.keepFile('data/wordlists/languages/reported'))"
        )
        assert (sealed(10), sealed(11)) == ("light", None)

        # The day's word does not wait for the player to accept an update.
        deploy("old", {10: "light", 11: "limit"})
        assert sealed(11) == "limit"
        deploy("new", {11: "limit", 12: "quack"})
        page.evaluate(APPLY_UPDATE)
        own_site.stop()
        assert (sealed(12), sealed(13)) == ("quack", None)
        assert [read(name) for name in ("fetched", "reported", "unused")] == ["new", "new", None]
