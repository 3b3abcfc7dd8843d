"""The Game picker, and the games with feedback of their own."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    address_of,
    assert_accessible,
    enter,
    open_menu_item,
    rows_on,
    tile,
    words_in,
)
from tools.browser import wait_until_ready


def choose(page, name):
    open_menu_item(page, "Settings").get_by_label("Game", exact=True).select_option(name)
    page.keyboard.press("Escape")
    wait_until_ready(page)


def test_wordle_loads_no_other_game(open_page):
    page = open_page("#v=1&rows=soare:00000")
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(({ name }) => name.includes('features/games/'))"
    )


def test_nerdle_has_its_own_keys(show):
    page = show()
    choose(page, "nerdle")
    assert words_in(page, "#suggestions")[0] == "54-36=18"
    for key in [*"12+35=48", "Enter"]:
        page.locator(f'[data-key="{key}"]').click()
    expect(page.locator("#banner")).to_contain_text("12+35=48 is not a true equation")
    page.locator("#undo").click()
    for _ in range(8):
        page.keyboard.press("Backspace")
    enter(page, "48-32=16", "10021210")
    assert "12+35=47" in words_in(page, "#candidates")
    expect(page.locator("#headline")).to_contain_text("equations left")
    expect(page.locator("#picture")).to_be_visible()
    page.locator("#menu").click()
    expect(page.locator(".menu-item b")).to_contain_text(["Review"])


def test_fibble_marks_lies_and_trusts_no_colour(show):
    page = show("#v=1&game=fibble&list=original&rows=light:02220")
    expect(page.locator("[data-lie]")).to_have_count(1)
    expect(page.locator(".key[data-known]")).to_have_count(0)
    enter(page, "might")
    assert rows_on(page)[1] == "might:00000"
    page.locator("#show-hints").click()
    expect(page.locator("[data-lie]")).to_have_count(0)
    expect(page.locator("#slot-hints")).to_be_empty()


def test_word500_is_counted_and_not_coloured(show):
    page = show("#v=1&game=word500&list=original&strategy=entropy")
    page.keyboard.type("crane\n")
    page.locator(".counter.correct").first.click()
    page.locator(".counter.present").first.click(click_count=2)
    wait_until_ready(page)
    assert "rows=crane:21100" in address_of(page)
    expect(page.locator(".tile[data-state]")).to_have_count(0)
    assert_accessible(page)


def test_peaks_is_practised_with_its_own_feedback(show):
    page = show("#v=1&game=peaks&list=original&strategy=entropy")
    open_menu_item(page, "Practice").get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#headline")).to_have_text("Practice")
    enter(page, "zuzim")
    expect(tile(page, 0, 2)).to_have_accessible_name(re.compile("Z, (earlier in the alphabet|green)"))


def test_fibble_asks_whether_an_all_green_row_ended_the_game(show, tmp_path):
    page = show("#v=1&game=fibble&strategy=entropy&rows=cigar:12001,trice:22222")
    expect(page.locator("#message")).to_contain_text("Did your game end?")
    page.screenshot(path=tmp_path / "question.png")
    page.get_by_role("button", name="No, it goes on").click()
    assert "still-playing=1" in address_of(page)
    enter(page, "trick", "22222")
    assert "still-playing" not in address_of(page)
    expect(page.locator("#headline")).to_have_text("Solved in 3")
    show("#v=1&game=fibble&strategy=entropy&rows=light:22222")
    page.get_by_role("button", name="Yes, I won").click()
    expect(page.locator("#headline")).to_have_text("Solved in 1")


def test_word500_asks_for_its_level_and_says_when_a_win_disagrees(show):
    page = show("#game=word500&list=original&strategy=entropy")
    page.get_by_role("radio", name="Standard+").check()
    assert "game=word500-plus" in address_of(page)
    show("#game=word500&rows=stare:22221,ghost:22222")
    expect(page.locator("#headline")).to_have_text("Check the rows")
    expect(page.locator("#slot-repair")).to_contain_text("STARE")
