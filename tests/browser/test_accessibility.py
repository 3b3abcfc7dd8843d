"""The page by keyboard, by screen reader, zoomed in and on the smallest phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, enter, open_menu_item, rows_on, tile
from tools.browser import wait_until_ready

ENTROPY = "#v=1&list=original&strategy=entropy"
GAME = f"{ENTROPY}&rows=soare:00000,clint:01102"
DAILY = "#v=1&pool=everyday&date=2026-08-21&rows=taser:01010,plank:00100"
PHONE, SMALL_PHONE, DESKTOP = (390, 660), (320, 568), (1280, 800)
ZOOMED_DESKTOP = (640, 400)
STATES = {
    "empty": ("#v=1", PHONE),
    "warning": ("#v=1&strategy=entropy&hard=1&rows=later:02000,spinx:20000", DESKTOP),
    "won": (f"{GAME},light:22222", PHONE),
    "no fit": (f"{ENTROPY}&rows=salet:00111,title:01112", PHONE),
    "four boards": (f"{ENTROPY}&boards=4&rows=arose:01102/22222/20010/00100", SMALL_PHONE),
    "hints only": (f"{GAME}&hints=1", PHONE),
    "likely answers": (DAILY, SMALL_PHONE),
    "choices": (DAILY, DESKTOP),
    "trap ahead": (f"{ENTROPY}&rows=cinch:00222", PHONE),
    "only rare words": ("#v=1&rows=taser:02100,scalp:20200,swank:20200", PHONE),
    "lost": (f"{ENTROPY}&rows={','.join(f'{first}atch:02222' for first in 'bchlmp')}", PHONE),
    "counters": ("#v=1&game=word500&strategy=entropy&rows=stare:21000,cloud:10000", PHONE),
}


@pytest.fixture
def show_at(show, shared_page):
    def show_sized(fragment, size=PHONE):
        shared_page.set_viewport_size({"width": size[0], "height": size[1]})
        return show(fragment)

    return show_sized


@pytest.mark.parametrize("state", STATES)
def test_axe_passes_the_first_screen(show_at, state):
    assert_accessible(show_at(*STATES[state]))


def test_axe_passes_every_sheet_of_the_menu(show_at):
    page = show_at(f"{GAME},light:22222")
    page.locator("#menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    titles = page.locator(".menu-item b").all_text_contents()
    assert_accessible(page)
    page.keyboard.press("Escape")
    for title in titles:
        sheet = open_menu_item(page, title)
        expect(sheet).to_be_visible()
        assert_accessible(page)
        for tab in sheet.get_by_role("tab", selected=False).element_handles():
            tab.click()
            assert_accessible(page)
        page.keyboard.press("Escape")
    assert len(titles) == 8


@pytest.mark.parametrize(
    "presses",
    [
        ["More results"],
        ["More results", "Full ranking"],
        ["More results", "Full ranking", "Strategy:"],
        ["More results", "Another puzzle"],
        ["More results", "Your opener"],
        ["More results", "Why "],
        ["More results", "Check my word"],
        ["More results", "Cheat sheet"],
        ["I won with"],
        ["Menu", "How it works"],
    ],
    ids=lambda presses: presses[-1],
)
def test_axe_passes_the_views_behind_the_first_screen(show_at, presses):
    page = show_at(DAILY)
    for name in presses:
        page.get_by_role("button", name=name).first.click()
    expect(
        page.locator("#ranking" if presses[-1] in ("More results", "Full ranking") else "dialog")
    ).to_be_visible()
    assert_accessible(page)


def test_a_game_can_be_played_by_keyboard_alone(show_at):
    page = show_at(f"{ENTROPY}&rows=soare:00000")
    page.locator("#menu").focus()
    page.keyboard.type("clint\n")
    for key in ("Tab", "ArrowRight", "Space", "ArrowRight", "Enter", "5", "5"):
        page.keyboard.press(key)
    assert rows_on(page) == ["soare:00000", "clint:01102"]
    wait_until_ready(page)
    page.locator("#show-words").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert rows_on(page)[2] == "light:00002"


def test_a_sheet_gives_focus_back(show_at):
    page = show_at(GAME)
    page.locator("#menu").press("Enter")
    page.locator(".menu-item").first.press("Enter")
    page.get_by_label("Hard mode").press("Space")
    expect(page.get_by_label("Hard mode")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_focused()


def test_tiles_and_results_are_spoken(show_at):
    page = show_at(f"{ENTROPY}&rows=soare:00000")
    enter(page, "clint", "01102", wait=False)
    expect(page.locator("#announcer")).to_contain_text(
        "2 words left. Most information: LIGHT. Wins now 50% of the time"
    )
    expect(tile(page, 1, 1)).to_have_accessible_name("Row 2, letter 2, L, yellow")


def test_each_colour_has_its_own_shape(show_at):
    page = show_at(GAME)
    shape = """async (tile) => {
        await Promise.allSettled(tile.getAnimations({ subtree: true }).map((each) => each.finished));
        return getComputedStyle(tile, "::before").borderRadius + getComputedStyle(tile, "::after").content;
    }"""
    assert len({tile(page, 1, col).evaluate(shape) for col in (0, 1, 4)}) == 3


def test_reduced_motion_stops_animation(show_at):
    page = show_at(GAME)
    page.emulate_media(reduced_motion="reduce")
    assert (
        tile(page, 1, 0).evaluate("async (tile) => (await tile.click(), document.getAnimations().length)")
        == 0
    )
    page.emulate_media(reduced_motion="no-preference")
    assert (
        tile(page, 1, 0).evaluate("async (tile) => (await tile.click(), document.getAnimations().length)") > 0
    )


def test_a_phone_shows_board_best_guess_and_keyboard_at_once(show_at):
    page = show_at(GAME)
    best = page.locator("#suggestions [data-word]").first
    for part in (
        tile(page, 0, 0),
        tile(page, 5, 4),
        best,
        page.locator("#spoilers"),
        page.locator("#keyboard"),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE[1]


def test_a_desktop_has_the_results_beside_the_board(show_at):
    page = show_at(GAME, DESKTOP)
    board, candidates = (page.locator(part).bounding_box() for part in ("#boards", "#candidates"))
    assert candidates["x"] > board["x"] + board["width"]


@pytest.mark.parametrize("size", [SMALL_PHONE, ZOOMED_DESKTOP])
@pytest.mark.parametrize("fragment", [GAME, "#v=1&strategy=letters&length=8&rows=relation:01000100"])
def test_small_screens_need_no_sideways_scrolling_and_keep_targets_large(show_at, fragment, size):
    page = show_at(fragment, size)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    boxes = page.locator("button:visible").evaluate_all(
        "all => all.map((each) => each.getBoundingClientRect())"
    )
    assert min(min(box["width"], box["height"]) for box in boxes) >= 30
    assert max(box["right"] for box in boxes) <= size[0]
