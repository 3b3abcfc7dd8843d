from playwright.sync_api import expect

from tests.browser.hinting import shows, take_hint
from tests.browser.playing import assert_accessible, enter, rows_on, tile, words_in
from tilewise.formats.links.packing import pack
from tools.browser import wait_until_ready

WRONG_COPY = "#v=1&list=original&strategy=entropy&rows=salet:00111,title:01112"


def test_one_tap_mends_the_suspect_tiles_and_undo_takes_it_back(show):
    page = show(WRONG_COPY)
    offer = page.locator("#slot-repair")
    expect(offer).to_contain_text("No word colours TITLE this way.")
    suspects = page.locator('[data-row][aria-label*="suspect"]')
    assert suspects.evaluate_all("all => all.map(({ dataset }) => dataset.row + dataset.col)") == ["10", "12"]
    fix = offer.get_by_role("button", name="Fix: In TITLE")
    expect(fix).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    fix.click()
    wait_until_ready(page)
    assert (rows_on(page)[1], words_in(page, "#candidates")) == ("title:11012", ["elite"])
    expect(offer).to_be_empty()
    expect(suspects).to_have_count(0)
    page.locator("#notices").get_by_role("button", name="Undo").click()
    assert rows_on(page)[1] == "title:01112"


def test_hints_only_keeps_the_words_out_of_the_repairs(show):
    page = show(WRONG_COPY + "&hints=1")
    page.get_by_role("button", name="Other fixes").click()
    expect(page.locator(".repair-card")).to_have_count(3)
    assert "elite" not in page.content().lower()
    assert_accessible(page)


def test_a_narrow_list_is_widened(show):
    page = show("#v=1&list=original&strategy=entropy&rows=tutor:02220,fungi:22100")
    expect(page.locator("#slot-repair")).to_contain_text("FUTON")
    page.get_by_role("button", name="Fix: Use the wider list").click()
    wait_until_ready(page)
    assert words_in(page, "#candidates") == ["futon"]


def test_only_rare_words_get_a_gentle_note(show):
    page = show("#v=1&rows=soare:00000,clint:01120")
    expect(page.locator("#banner")).to_contain_text("Only very rare words fit")
    assert words_in(page, "#suggestions")[0] == "linny"
    page.locator("#banner").get_by_role("button", name="Check").click()
    page.locator(".repair-card button").first.click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert rows_on(page)[1] != "clint:01120"


def test_a_wrong_tile_on_one_of_several_boards(show):
    page = show("#v=1&list=original&boards=2&rows=soare:00000/00212,clint:01102/20021,light:22222/00000")
    page.locator("#slot-repair").get_by_role("button", name="Fix: In CLINT on board 2").click()
    assert (rows_on(page, 0)[1], rows_on(page, 1)[1]) == ("clint:01102", "clint:20020")


def test_a_close_call_asks_the_player_and_shows_the_choices(show):
    page = show("#v=1&list=open&strategy=entropy&rows=tarse:01010,planc:00202")
    offer = page.locator("#slot-repair")
    expect(offer).to_contain_text("Check PLANC against your game.")
    for choice in offer.locator(".repair-choice").all():
        expect(choice).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    offer.get_by_role("button", name="Fix: In PLANC, make the C grey.").click()
    assert rows_on(page) == ["tarse:01010", "planc:00200"]


def test_rows_that_a_links_answer_confirms_get_hints_and_no_fix(show):
    hints = f"#v=1&list=original&secret={pack('answer=guano')}&rows=crane:00220,"
    page = show(hints + "piano:00221,quart:02200")
    expect(page.locator("#slot-repair")).to_contain_text("In PIANO, make the O green.")
    page.get_by_role("button", name="Fix: In PIANO").click()
    assert take_hint(page, "nudge")
    expect(page.locator("#slot-repair")).to_be_empty()
    expect(page.locator("#message")).not_to_contain_text("No word")
    assert not shows(page, "guano")


def test_a_wrong_tap_on_an_earlier_row_is_found_though_the_last_row_needed_no_tap(show):
    page = show("#v=1&list=original&strategy=entropy&rows=teary:00000,coins:01000")
    page.set_viewport_size({"width": 320, "height": 600})
    enter(page, "budge")
    tile(page, 0, 1).click()
    expect(page.locator("#slot-repair")).to_contain_text("TEARY")
    letters = "tiles => tiles.map((tile) => parseFloat(getComputedStyle(tile).fontSize))"
    assert all(size >= 12 for size in page.locator(".repair-choice .mini-tile").evaluate_all(letters))
