"""What earlier releases stored opens whole. `tests/js/release-*/` hold what their own builds left in a browser."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.playing import counted, enter, open_menu_item, rows_on
from tools.browser import wait_until_ready
from tools.paths import ROOT
from tools.releases import RELEASES, NoHistoryError, release_site
from tools.server import SiteServer
from tools.visits import look_for_update, wait_until_stored

STORED = json.loads((ROOT / "tests/js/release-1/storage.json").read_bytes())
RESTORE = """async ({ localStorage: items, lists }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open("tilewise-own-words", 1);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("lists", { keyPath: "name" });
        for (const list of lists) {
            list.recipe.words.bytes = new TextEncoder().encode(list.recipe.words.bytes).buffer;
            store.put(list);
        }
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
}"""


def test_settings_games_and_word_lists_open(open_page, site, problems):
    problems.allow("favicon")

    def restore(page):
        page.goto(site.url + "bot/record.json")
        page.evaluate(RESTORE, STORED)

    page = open_page(before=restore)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Resume").click()
    assert page.url.endswith(
        "#v=1&rows=crane:00100&list=original&strategy=entropy&hard=1&pool=everyday&hints=1"
    )
    sheet = open_menu_item(page, "Statistics")
    sheet.get_by_label("Kind of game").select_option("Wordle")
    assert sheet.locator(".figures dd").all_inner_texts()[:2] == ["2", "50%"]
    sheet.get_by_label("Kind of game").select_option("Wordle, your own words")
    assert sheet.locator(".figures dd").all_inner_texts()[:2] == ["1", "100%"]
    page.goto(f"{site.url}#{STORED['ownListLink']}")
    expect(page.locator('[data-key="ñ"]')).to_be_attached()
    assert rows_on(page) == ["señor:22222"]

    page.context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.get_by_role("button", name="New game").click()
    page.reload()
    expect(page.locator('[data-key="ñ"]')).to_be_visible()
    page.evaluate("() => [...'áñejo'].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))")
    page.keyboard.press("Enter")
    assert rows_on(page) == ["añejo:00000"]


@pytest.mark.parametrize(
    "release",
    [*(pytest.param(older, marks=pytest.mark.long) for older in RELEASES[:-1]), RELEASES[-1]],
    ids=lambda commit: commit[:7],
)
def test_an_installed_copy_of_a_release_updates(release, open_page, site_folder, tmp_path, servers):
    try:
        installed = release_site(release)
    except NoHistoryError as error:
        pytest.skip(str(error))
    server = servers.enter_context(SiteServer(shutil.copytree(installed, tmp_path / "site")))
    page = open_page(
        "#v=1&list=original&strategy=entropy", url=server.url, service_workers="allow", first_visit=True
    )
    wait_until_stored(page)
    enter(page, "light", "22222")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => /^tilewise\\.games?\\b/.test(key))")
    page.get_by_role("button", name="New game").click()
    enter(page, "soare")
    enter(page, "clint", "01102")  # While the last row has no colours, the banner asks for those instead.
    shutil.rmtree(server.folder)
    shutil.copytree(site_folder, server.folder)
    assert look_for_update(page) == "installed"
    server.stop()
    with page.expect_event("load"):
        page.get_by_role("button", name="Update").click()
    wait_until_ready(page)
    expect(page.locator("#spoilers")).to_be_visible()
    expect(page.locator("#count")).to_have_attribute("data-count", "2")
    assert (rows_on(page), counted(page)) == (["soare:00000", "clint:01102"], ["1", "100%"])


def test_the_second_release_opens_and_moves_with_its_word_list(
    open_page, open_without_python, site, problems
):
    problems.allow("favicon")
    old = open_without_python()
    old.goto(site.url + "bot/record.json")
    old.evaluate("localStorage.clear()")
    old.evaluate(RESTORE, json.loads((ROOT / "tests/js/release-2/storage.json").read_bytes()))
    old.goto(site.url)
    with old.expect_download() as download:
        open_menu_item(old, "Statistics").get_by_role("button", name="Export").click()

    page = open_page()
    with page.expect_file_chooser() as chooser:
        open_menu_item(page, "Statistics").get_by_role("button", name="Import").click()
    chooser.value.set_files(download.value.path())
    expect(page.locator("#notices")).to_contain_text("Added 8 games. 1 was here already. Added 1 word list.")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.keyboard.press("Escape")
    page.locator("#show-words").click()
    page.goto(f"{site.url}#v=1&list=own-8d52a8c7c4201fc6")
    expect(page.locator("#count")).to_have_attribute("data-count", "3")
