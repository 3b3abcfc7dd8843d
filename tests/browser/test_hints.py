"""Hints without a known answer, and "Check my word"."""

from playwright.sync_api import expect

from tests.browser.hinting import HINTS, card, hints_in, press, shows, take_hint
from tests.browser.playing import assert_accessible, enter, tile

TWO_LEFT = "#v=1&rows=soare:00000,clint:01102&list=original"


def test_each_tap_adds_one_hint_and_nothing_else_is_in_the_page(show):
    page = show(TWO_LEFT + "&hints=1")
    expect(page.locator(HINTS)).to_contain_text("Hints go by your rows")
    expect(card(page, "nudge")).to_be_visible()
    assert not shows(page, "2 words")
    for taken, kind in enumerate(("nudge", "count", "guess"), 1):
        take_hint(page, kind)
        assert len(hints_in(page)) == taken
        assert not shows(page, "LIGHT", "LIMIT")
    assert_accessible(page)
    card(page, "likely").click()
    press(page, "Show them")
    expect(page.locator(HINTS)).to_contain_text("It is LIGHT (50%) or LIMIT (50%).")


def test_the_count_belongs_to_its_position(show):
    page = show("#v=1&rows=soare:00000&list=original&hints=1")
    assert take_hint(page, "count") == "183 words still fit."
    tile(page, 0, 0).click()
    assert hints_in(page) == []
    tile(page, 0, 0).click(click_count=2)
    expect(page.locator(HINTS)).to_contain_text("183 words still fit.")
    enter(page, "clint", "01102")
    assert take_hint(page, "count") == "2 words still fit."


def test_the_sheet_checks_a_word(show):
    page = show("#v=1&rows=might:02222&list=original&hints=1")
    press(page, "All hints")
    sheet = page.get_by_role("dialog")
    for word, verdict in (
        ("Límit", "The 3rd letter must be G (from MIGHT)."),
        ("<b>x", "'<b>x' is not a word"),
    ):
        sheet.get_by_label("Check my word").fill(word)
        page.keyboard.press("Enter")
        expect(sheet).to_contain_text(verdict)
    assert take_hint(page, "count", "dialog") == "8 words still fit."
    assert not shows(page, "NIGHT")
    assert_accessible(page)


def test_the_board_to_hint_at_can_be_chosen(show):
    page = show("#v=1&rows=soare:00000/22200&list=original&boards=2&hints=1")
    expect(page.get_by_label("The board to hint at")).to_have_value("1")
    assert take_hint(page, "count") == "Only 1 word fits."
    page.get_by_label("The board to hint at").select_option("0")
    expect(page.locator("[data-hint]")).to_have_count(0)
    assert take_hint(page, "count") == "183 words still fit."


def test_the_board_keeps_its_room_while_no_word_fits_the_half_coloured_row(show):
    page = show(TWO_LEFT + "&hints=1")
    expect(card(page, "nudge")).to_be_visible()
    room = page.locator("#boards").bounding_box()
    enter(page, "light")
    assert page.locator("#boards").bounding_box() == room


def test_the_last_row_stays_in_view_when_the_ending_takes_room(show):
    page = show("#v=1&list=original&hints=1&rows=" + ",".join(["soare:00000"] * 6))
    expect(page.locator("#message")).to_contain_text("Out of guesses")
    expect(tile(page, 5, 0)).to_be_in_viewport(ratio=0.9)
