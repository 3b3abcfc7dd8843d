from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible
from tilewise.game.rows import parse_rows
from tilewise.lab.bot import BotDay, format_record

RECORD = format_record(
    [
        BotDay(date(2025, 9, 30), parse_rows(["might:02222"] * 6)),
        BotDay(date(2025, 10, 1), parse_rows(["slate:01010", "light:22222"])),
    ]
)


def open_menu(show, record):
    page = show("#v=1")
    page.unroute("**/bot/record.json")
    page.route("**/bot/record.json", lambda route: route.fulfill(body=record))
    with page.expect_request_finished(lambda request: request.url.endswith("record.json")):
        page.locator("#menu").click()
    return page


def open_bot(show, record):
    page = open_menu(show, record)
    page.get_by_role("button", name="The daily bot").click()
    return page, page.get_by_role("dialog", name="The daily bot")


def test_the_menu_has_no_bot_until_it_has_played(show):
    page = open_menu(show, format_record([]))
    expect(page.locator(".menu-item")).to_have_count(8)
    expect(page.get_by_role("button", name="The daily bot")).to_have_count(0)


def test_the_words_are_not_in_the_page_until_they_are_asked_for(show):
    page, sheet = open_bot(show, RECORD)
    expect(sheet.get_by_role("heading", name="Wordle 1,565: 2/6*")).to_be_visible()
    expect(sheet).to_contain_text("Spoiler: the words give away the puzzle of 1 October 2025.")
    expect(sheet).to_contain_text("It has won 1 of 2 games, in 2.00 guesses on average.")
    expect(sheet).to_contain_text("Wordle 1,564: X/6*")
    assert "light" not in (sheet.inner_html() + sheet.text_content()).lower()
    assert_accessible(page)
    sheet.get_by_role("button", name="Show the words").click()
    expect(sheet.get_by_role("img", name="LIGHT: green")).to_be_visible()


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{", "damaged"),
        ('{"version": 2}', "needs a newer Tilewise"),
    ],
)
def test_a_record_with_nothing_to_show_says_why(show, record, message):
    expect(open_bot(show, record)[1]).to_contain_text(message)
