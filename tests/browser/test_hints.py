"""The hint ladder and "Check my word" on the page."""

from playwright.sync_api import expect

from tests.browser.hinting import LADDER, hints_in, shows, take_hint
from tests.browser.playing import assert_accessible, enter, tile

TWO_LEFT = "#v=1&rows=soare:00000,clint:01102&list=original"


def test_each_tap_adds_one_step_and_nothing_else_is_in_the_page(show):
    page = show(TWO_LEFT + "&hints=1")
    expect(page.locator(f"{LADDER} .hints-next")).to_be_visible()
    assert not shows(page, "2 words")
    for taken in range(1, 5):
        take_hint(page)
        assert len(hints_in(page)) == taken
        assert not shows(page, "LIGHT", "LIMIT")
    assert_accessible(page)
    assert "It is not the answer" in take_hint(page)
    assert not shows(page, "LIGHT", "LIMIT")
    assert take_hint(page) == "It is LIGHT (50%) or LIMIT (50%)."


def test_hints_belong_to_their_position(show):
    page = show("#v=1&rows=soare:00000&list=original&hints=1")
    assert take_hint(page) == "183 words still fit."
    tile(page, 0, 0).click()
    assert hints_in(page) == []
    tile(page, 0, 0).click(click_count=2)
    expect(page.locator(LADDER)).to_contain_text("183 words still fit.")
    enter(page, "clint", "01102")
    assert take_hint(page) == "2 words still fit."


def test_the_sheet_checks_a_word_and_turns_hints_only_on(show):
    page = show("#v=1&rows=might:02222&list=original")
    page.locator("#expand").click()
    page.get_by_role("button", name="Check my word").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Hints only").check()
    assert not shows(page, "NIGHT")
    for word, verdict in (
        ("Límit", "The 3rd letter must be G (from MIGHT)."),
        ("<b>x", "'<b>x' is not a word"),
    ):
        sheet.get_by_label("Check my word").fill(word)
        page.keyboard.press("Enter")
        expect(sheet).to_contain_text(verdict)
    assert take_hint(page, "dialog") == "8 words still fit."
    assert_accessible(page)
    sheet.get_by_label("Hints only").uncheck()


def test_the_board_to_hint_at_can_be_chosen(show):
    page = show("#v=1&rows=soare:00000/22200&list=original&boards=2&hints=1")
    assert take_hint(page) == "Board 2 · Only one word fits."
    page.locator("#hint").click()
    page.get_by_role("dialog").get_by_role("button", name="Board 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("183 words still fit.")


def test_the_board_keeps_its_room_while_no_word_fits_the_half_coloured_row(show):
    page = show(TWO_LEFT + "&hints=1")
    expect(page.locator(f"{LADDER} .hints-next")).to_be_visible()
    room = page.locator("#boards").bounding_box()
    enter(page, "light")
    assert page.locator("#boards").bounding_box() == room


def test_the_last_row_stays_in_view_when_the_ending_takes_room(show):
    page = show("#v=1&list=original&hints=1&rows=" + ",".join(["soare:00000"] * 6))
    expect(page.locator("#message")).to_contain_text("Out of guesses")
    expect(tile(page, 5, 0)).to_be_in_viewport(ratio=0.9)
