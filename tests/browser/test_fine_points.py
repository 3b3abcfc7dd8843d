"""What only a real page shows: the day of a friend's hints, a phone's room, capitals, and paper."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.hinting import follow, press
from tests.browser.playing import open_menu_item
from tilewise.formats.links.link import Link, format_link


def test_a_game_under_an_old_hint_link_is_that_days_puzzle(show):
    page = show()
    follow(page, format_link(Link("hints", answers=("limit",), day=date(2024, 2, 29))))
    press(page, "Start")
    expect(page.locator("#modes")).to_have_text("Archive puzzle 985")


def test_an_opener_leaves_the_whole_board_in_view_under_hints(show):
    page = show("#v=1&list=original&strategy=entropy&hints=1")
    open_menu_item(page, "Settings").get_by_role("button", name="Your opener").click()
    page.get_by_role("dialog", name="Your opener").get_by_role("textbox").fill("crane")
    expect(page.locator(".own-opener")).to_be_attached()
    page.keyboard.press("Escape")
    assert page.locator(".rows").evaluate("rows => rows.scrollHeight - rows.clientHeight") == 0


def test_a_box_never_shows_a_sharp_s_as_two_letters(show):
    page = show("#v=1&language=de&strategy=entropy&rows=größe:00000")
    box = open_menu_item(page, "Edit rows").get_by_label("Word of row 1")
    expect(box).to_have_css("text-transform", "lowercase")


@pytest.mark.long
def test_a_long_cheat_sheet_fits_one_side_and_names_its_list(show):
    page = show("#v=1&list=all&strategy=positions&rows=taser:00000")
    page.get_by_role("button", name="More results").click()
    press(page, "Cheat sheet")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    expect(page.get_by_role("dialog")).to_contain_text("Word list: Every word alike.")
    assert page.locator(".cheat-replies li").count() > 180
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
