"""The game is never lost: the address, remembered settings, tabs, storage and floods of clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import address_of, enter, open_menu_item, rows_on, tile, words_in
from tilewise.game.game import Game
from tilewise.game.rows import parse_rows
from tilewise.words.manifest import load_list
from tools.browser import wait_until_ready

ENTROPY = "#v=1&list=original&strategy=entropy"
BAD_STORAGE = {
    "blocked": """for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
    }""",
    "full": """for (let size = 1 << 23; size; size >>= 1) {
        try { localStorage.setItem(`filler${size}`, "x".repeat(size)); } catch {}
    }""",
    "corrupt": """localStorage["tilewise.settings"] = '{"version":1,"value":"v=1&boards=99"}';
        localStorage["tilewise.game"] = '{"version":1,"value":{"rows":7}}';
        localStorage["tilewise.preferences"] ??= '{"version":1,"value":{"boards":99}}';
        localStorage["tilewise.look"] = '{"vers';""",
}


def test_reload_keeps_the_game_and_back_only_closes_a_sheet(open_without_python):
    page = open_without_python(ENTROPY)
    enter(page, "soare", "00010", wait=False)
    enter(page, "clint", "01102", wait=False)
    page.reload()
    open_menu_item(page, "Settings").get_by_label("Hard mode").check()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (rows_on(page), "hard=1" in page.url) == (["soare:00010", "clint:01102"], True)
    expect(page.locator("body")).to_have_attribute("data-solver", "loading")


def test_a_sheet_that_was_closed_costs_no_press_of_back(open_without_python):
    page = open_without_python()
    open_menu_item(page, "Settings").get_by_role("button", name="Close").click()
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_remembered_settings_apply_only_without_a_fragment(open_without_python, site):
    page = open_without_python()
    sheet = open_menu_item(page, "Settings")
    sheet.get_by_label("Hard mode").check()
    sheet.get_by_label("Dark").check()
    page.goto(site.url + "?again#v=1&list=all")
    assert page.url.endswith("#v=1&list=all")
    page.goto(site.url)
    assert page.url.endswith("#v=1&hard=1&pool=everyday")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_bookmark_opens_todays_game_and_tomorrow_offers_it(open_without_python, site):
    page = open_without_python()
    page.clock.set_fixed_time("2026-03-01T09:00")
    page.reload()
    bookmark = page.url
    assert bookmark == site.url + "#v=1"
    enter(page, "soare", "01000", wait=False)
    open_menu_item(page, "Settings").get_by_label("Hard mode").check()
    page.goto("about:blank")
    page.goto(bookmark)
    assert (rows_on(page), "hard=1" in page.url) == (["soare:01000"], True)
    page.clock.set_fixed_time("2026-03-02T09:00")
    page.reload()
    expect(page.locator("#banner")).to_contain_text("This game is from 1 March.")
    page.goto(site.url)
    page.reload()
    assert rows_on(page) == []
    expect(page.locator("#banner")).to_contain_text("unfinished on 1 March")
    page.get_by_role("button", name="Resume").click()
    assert rows_on(page) == ["soare:01000"]


def test_the_players_own_game_waits_through_a_visit_and_a_reload(open_without_python):
    page = open_without_python("#v=1&rows=crane:00100")
    page.evaluate("""async () => {
        const { freshGame, visit } = await import("./js/state/actions.js");
        visit({ ...freshGame(), rows: ["soare:00000"] }, "friend");
    }""")
    page.reload()
    assert rows_on(page) == ["soare:00000"]
    page.get_by_role("button", name="Back to my game").click()
    assert rows_on(page) == ["crane:00100"]
    expect(page.locator("#home")).to_be_hidden()


def test_back_leaves_practice_and_forward_returns_to_it(show):
    page = show(f"{ENTROPY}&rows=crane:00100")
    open_menu_item(page, "Practice").get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#home")).to_be_visible()
    page.get_by_role("button", name="New game").click()
    wait_until_ready(page)
    enter(page, "soare")
    played = rows_on(page)
    page.go_back()
    expect(page.locator("#home")).to_be_hidden()
    assert rows_on(page) == ["crane:00100"]
    page.go_forward()
    expect(page.locator("#home")).to_be_visible()
    assert rows_on(page) == played


def test_two_tabs_keep_their_own_games_and_share_settings(open_without_python, site):
    first = open_without_python()
    second = first.context.new_page()
    second.goto(site.url)
    enter(first, "soare", wait=False)
    open_menu_item(first, "Settings").get_by_label("Hard mode").check()
    enter(second, "crane", wait=False)
    second.locator("#show-hints").click()
    first.reload()
    assert (rows_on(first), rows_on(second)) == (["soare:00000"], ["crane:00000"])
    assert first.url.endswith("&hard=1&pool=everyday&hints=1")
    assert second.url.endswith("&hard=1&pool=everyday&hints=1")


@pytest.mark.parametrize("fault", BAD_STORAGE)
def test_bad_storage_loses_nothing(open_without_python, fault):
    page = open_without_python(script=BAD_STORAGE[fault])
    enter(page, "soare", "01000", wait=False)
    open_menu_item(page, "Settings").get_by_label("Hard mode").check()
    page.reload()
    expect(tile(page, 0, 0)).to_be_attached()
    assert rows_on(page) == ["soare:01000"]
    assert page.url.endswith("hard=1&pool=everyday")


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("#v=1&rows=soare:000", "cut short"),
        ("#v=2&rows=soare:00000", "newer version"),
        ("#v=1&rows=<img src=x>:00000", "<img src=x>"),
        ("#v=1&gray=" + "a" * 9000, "8 KB"),
    ],
    ids=["cut", "newer", "markup", "long"],
)
def test_a_broken_link_is_explained_and_the_game_stays(show, fragment, message):
    show(f"{ENTROPY}&rows=crane:00000")
    page = show(fragment)
    expect(page.locator("#notices")).to_contain_text(message)
    assert rows_on(page) == ["crane:00000"]
    assert "rows=crane:00000" in address_of(page)
    show(ENTROPY)
    assert message not in page.locator("#notices").inner_text()


def test_an_unknown_list_or_strategy_falls_back(show):
    page = show("#v=1&rows=soare:00000,clint:01102&list=nope&strategy=entropy")
    expect(page.locator("#notices")).to_contain_text("There is no list")
    page = show("#v=1&rows=soare:00000,clint:01102&list=original&strategy=nope")
    expect(page.locator("#notices")).to_contain_text("There is no strategy")
    assert words_in(page, "#suggestions")[0] == "light"


def test_the_page_is_never_ready_with_stale_results(show):
    page = show(f"{ENTROPY}&rows=soare:00000")
    # Views are drawn in a microtask, before any other script or event can look.
    at_once = tile(page, 0, 0).evaluate(
        "async (tile) => (await tile.click(), [document.body.dataset.solver, window.count.dataset.count])"
    )
    assert at_once == ["thinking", None]


@pytest.mark.long
def test_after_500_rapid_clicks_results_and_address_match_the_board(show):
    page = show(f"{ENTROPY}&rows=soare:00000,clint:00000")
    page.evaluate("""async () => {
        const tiles = document.querySelectorAll("[data-state]");
        // Every tile turns 48 times, which is full circle, and then some turn again.
        const order = [...Array(480).keys(), ...Array(15).fill(0), 6, 7, 7, 9, 9];
        for (const number of order) {
            tiles[number % 10].click();
            if (number % 7 === 0) await new Promise((done) => setTimeout(done));
        }
    }""")
    wait_until_ready(page)
    rows = rows_on(page)
    assert rows == ["soare:00000", "clint:01202"]
    assert words_in(page, "#candidates") == Game(load_list("original"), parse_rows(rows)).candidates != []
    assert f"rows={','.join(rows)}&" in address_of(page)
