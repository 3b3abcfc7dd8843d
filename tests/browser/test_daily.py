"""Play at a person's pace: rows that wait for their colours, slips of the finger, and endings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hinting import follow, press, shows
from tests.browser.playing import address_of, counted, enter, open_menu_item, open_tab, rows_on, tile
from tilewise.formats.links.link import Link, format_link
from tilewise.game.settings import Settings
from tools.browser import wait_until_ready

ENTROPY = "#v=1&list=original&strategy=entropy"
FIVE_MISSES = ",".join(f"{letter}atch:02222" for letter in "bchlm")
SHADY_LEFT = f"{ENTROPY}&rows=tarse:01010,shawl:22200,shaky:22202"
HINTS = format_link(Link("hints", Settings(list="original"), ("watch",)))


def test_one_control_on_the_first_screen_chooses_hints_or_words(show):
    page = show()
    expect(page.locator("#spoilers")).to_be_in_viewport(ratio=1)
    press(page, "Hints")
    enter(page, "soare")
    assert page.locator("[data-word]").count() == 0
    press(page, "Words")
    expect(page.locator("#suggestions [data-word]").first).to_be_visible()


def test_a_row_that_fits_nothing_is_only_asked_for_its_colours(show):
    page = show("#v=1&strategy=entropy&rows=tarse:01010")
    room = page.locator("#boards").bounding_box()
    enter(page, "planc")
    expect(page.locator("#message")).to_contain_text("Colour PLANC")
    expect(page.locator("#slot-repair")).to_be_empty()
    expect(page.locator('[data-key="p"]')).not_to_have_attribute("data-known", "absent")
    assert page.locator("#boards").bounding_box() == room
    press(page, "Right as shown")
    expect(page.locator("#slot-repair")).to_contain_text("Fix")


def test_a_sixth_word_is_no_loss_until_it_is_confirmed(show):
    page = show(f"{ENTROPY}&rows={FIVE_MISSES}")
    enter(page, "patch")
    expect(page.locator("#message")).to_contain_text("Colour PATCH")
    assert counted(page) is None
    press(page, "Right as shown")
    expect(page.locator("#message")).to_contain_text("Out of guesses")
    assert counted(page) == ["1", "0%"]


def test_a_guess_takes_the_greens_of_the_clues_and_raises_no_error(show):
    page = show(f"{ENTROPY}&green=e4,r5&yellow=l2")
    enter(page, "later")
    assert rows_on(page) == ["later:00022"]
    expect(page.locator("#message")).to_contain_text("Colour LATER")


def test_typed_clues_outlive_a_look_at_another_tab(show):
    sheet = open_tab(show(ENTROPY), "Explore", "Clues")
    sheet.get_by_label("Grey letters").fill("abc")
    for name in ("Letters", "Clues"):
        sheet.get_by_role("tab", name=name, exact=True).click()
    expect(sheet.get_by_label("Grey letters")).to_have_value("abc")


def test_an_uncoloured_row_stays_in_view_on_four_boards_and_keys_turn_the_clicked_one(show):
    page = show(f"{ENTROPY}&boards=4&rows=tarse:01010/01010/01010/01010")
    enter(page, "salad")
    expect(page.locator("#banner")).to_contain_text("Guess 2 of 9")
    tile(page, 1, 0, board=2).click()
    page.keyboard.press("2")
    wait_until_ready(page)
    assert [rows_on(page, board)[1] for board in (0, 2)] == ["salad:00000", "salad:11000"]
    expect(page.locator("#message")).to_contain_text("Colour SALAD")
    expect(tile(page, 1, 4, board=2)).to_be_in_viewport(ratio=0.9)


def test_four_open_boards_with_two_guesses_left_are_lost(show):
    page = show(f"{ENTROPY}&boards=4&rows=" + ",".join(["soare:00000/00000/00000/00000"] * 7))
    expect(page.locator("#banner")).to_contain_text("Guess 8 of 9")
    expect(page.locator("#message")).to_contain_text("This game is lost")


def test_to_win_with_the_word_that_is_left_adds_its_row(show):
    page = show(SHADY_LEFT)
    expect(page.locator(".best")).to_contain_text("The only word on our list that fits.")
    press(page, "I won with SHADY")
    expect(page.locator("#headline")).to_have_text("Solved in 4")
    page = show(f"{ENTROPY}&rows=soare:00000,clint:01102")
    press(page, "I won with…")
    page.get_by_role("dialog").get_by_role("button", name="limit").click()
    assert rows_on(page)[2] == "limit:22222"


@pytest.mark.parametrize(
    ("rows", "target", "after"),
    [
        ("soare:00000", "#suggestions [data-word]", ["soare:00000", "clint:00000"]),
        ("salet:00111,title:01112", "#slot-repair .primary", ["salet:00111", "title:11012"]),
    ],
)
def test_a_double_tap_is_one_action(show, rows, target, after):
    page = show(f"{ENTROPY}&rows={rows}")
    page.locator(target).first.click()
    wait_until_ready(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert rows_on(page) == after


def test_the_warning_for_a_word_off_the_list_can_be_dismissed(show):
    page = show(ENTROPY)
    enter(page, "soarx")
    press(page, "Dismiss the warning")
    press(page, "SOARX is all green")
    expect(page.locator("#headline")).to_have_text("Solved in 1")


def test_enter_does_not_press_a_button_that_the_player_has_typed_past(show):
    page = show(f"{ENTROPY}&rows=crane:00000")
    page.locator("#new-game").press("Enter")
    page.keyboard.type("soare\n1\n")
    assert rows_on(page) == ["soare:10000"]


def test_a_typo_is_not_mended_into_the_answer_unasked(show):
    page = show(f"{ENTROPY}&rows=tarse:01010,shawl:22200,dhady:22222&hints=1")
    press(page, "Show the fix")
    expect(page.get_by_role("dialog", name="Show the fix?")).to_be_visible()
    assert not shows(page, "shady")
    press(page, "Show it")
    expect(page.locator("#slot-repair")).to_contain_text("SHADY")


def test_the_review_of_a_game_lost_under_hints_asks_first(show):
    page = show(f"{ENTROPY}&rows={FIVE_MISSES}")
    follow(page, HINTS, "Use my 5 rows")
    enter(page, "patch")
    press(page, "Review")
    expect(page.get_by_role("button", name="Show the review")).to_be_visible()
    assert not shows(page, "watch")


def test_a_hints_link_does_not_take_the_rows_of_a_finished_game(show):
    page = show(f"{ENTROPY}&rows=soare:00000,light:22222")
    follow(page, HINTS, "Start")
    assert rows_on(page) == []


def test_high_contrast_names_its_own_colours(show):
    page = show(f"{ENTROPY}&rows=salet:00111,title:01112")
    open_menu_item(page, "Settings").get_by_label("High contrast").check()
    page = show(f"{ENTROPY}&rows=salet:00111,title:01112&limit=5")
    expect(page.locator("#slot-repair")).to_contain_text("blue")
    expect(tile(page, 1, 4)).to_have_accessible_name("Row 2, letter 5, E, orange")
    assert not re.search("yellow|green", page.locator("#play").inner_html())


def test_a_ringed_tile_is_in_sight_on_a_small_phone(show, shared_page):
    shared_page.set_viewport_size({"width": 320, "height": 568})
    page = show(f"{ENTROPY}&rows=title:01112,salet:00111,jumpy:00000,fuzzy:00000,vouch:00000")
    expect(page.locator(".tile.marked").first).to_be_in_viewport(ratio=0.9)


def test_ultra_and_the_guess_limit_are_in_the_settings(show):
    page = show(ENTROPY)
    sheet = open_menu_item(page, "Settings")
    sheet.get_by_label("Ultra hard").check()
    sheet.get_by_label("Guesses allowed").fill("4")
    page.keyboard.press("Enter")
    assert address_of(page).endswith("ultra=1&guesses=4")
    expect(page.locator('[data-col="0"]')).to_have_count(4)


def test_leaving_an_own_list_is_announced(show):
    page = show("#v=1&list=own-0123456789abcdef")
    open_menu_item(page, "Settings").get_by_role("group", name="Letters in a word").get_by_label("4").check()
    expect(page.locator("#notices")).to_contain_text("Your own list is kept")


def test_yesterdays_result_is_shared_with_its_own_number(open_page):
    page = open_page(ready=False, before=lambda page: page.clock.set_fixed_time("2024-07-02T23:00"))
    page.evaluate("() => { navigator.storage.persist = async () => (window.askedToPersist = true); }")
    enter(page, "light", "22222", wait=False)
    assert page.evaluate("window.askedToPersist")
    page.clock.set_fixed_time("2024-07-03T08:00")
    press(page, "Share result")
    expect(page.locator(".share-text")).to_contain_text("Wordle 1,109 1/6")


def test_data_from_a_newer_version_is_left_alone_and_the_page_says_so(open_without_python):
    newer = '{"version":2,"value":[]}'
    page = open_without_python(script=f"localStorage['tilewise.games'] ??= '{newer}'")
    expect(page.locator("#notices")).to_contain_text("A newer Tilewise")
    enter(page, "light", "22222", wait=False)
    assert (counted(page), page.evaluate("localStorage['tilewise.games']")) == (["1", "100%"], newer)
