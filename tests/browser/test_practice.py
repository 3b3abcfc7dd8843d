"""Practice on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hinting import follow, press, shows, take_hint
from tests.browser.playing import address_of, assert_accessible, enter, open_menu_item, paste, rows_on, tile
from tilewise.formats.links.link import Link, format_link, parse_link
from tilewise.game.settings import Settings
from tools.browser import wait_until_ready

FRIENDS_WORD = format_link(Link("practice", Settings(list="original", hard=True), ("limit",)))


def begin(page, opponent):
    sheet = open_menu_item(page, "Practice")
    sheet.get_by_label(opponent).check()
    press(page, "Play")
    expect(sheet).to_have_count(0)
    wait_until_ready(page)


@pytest.mark.long
def test_a_friends_word_is_played_by_the_real_rules_and_survives_a_reload(show):
    page = show("#v=1")
    follow(page, FRIENDS_WORD, "Play")
    enter(page, "clint")
    tile(page, 0, 0).click(force=True)
    for refused, message in ("zzzzz", "not on the word list"), ("crane", "5th letter must be T"):
        enter(page, refused)
        expect(page.locator("#banner").get_by_role("alert")).to_contain_text(message)
        page.keyboard.press("Backspace")
        expect(page.get_by_role("alert")).to_have_count(0)
        page.locator("#undo").click()
    take_hint(page, "nudge")
    page.reload()
    wait_until_ready(page)
    assert rows_on(page) == ["clint:01102"]
    expect(page.locator("[data-hint=nudge]")).to_be_visible()
    assert not shows(page, "limit")
    enter(page, "limit")
    press(page, "Review")
    expect(page.get_by_role("dialog")).to_contain_text("Skill")


def test_a_random_word_is_named_only_when_the_game_is_lost(show):
    page = show("#v=1&list=original")
    begin(page, "One word")
    [answer] = parse_link(page.url).answers
    for _ in range(6):
        assert answer not in re.findall("[a-z]+", address_of(page))
        expect(page.locator("#slot-ending")).to_be_empty()
        enter(page, "soare")
    expect(page.locator("#slot-ending")).to_contain_text(f"The word was {answer.upper()}.")
    assert_accessible(page)
    press(page, "Play again")
    expect(page.locator("#slot-ending")).to_be_empty()
    assert (rows_on(page), parse_link(address_of(page)).kind) == ([], "practice")


def test_several_boards_are_each_coloured(show):
    page = show("#v=1&list=original")
    begin(page, "Two")
    first, second = parse_link(page.url).answers
    enter(page, first)
    enter(page, second)
    assert (rows_on(page, 0), rows_on(page, 1)[1]) == ([f"{first}:22222"], f"{second}:22222")


def test_the_adversary_dodges(show):
    page = show("#v=1")
    open_menu_item(page, "Practice").get_by_label("Absurdle").wait_for()
    assert_accessible(page)
    page.keyboard.press("Escape")
    begin(page, "Absurdle")
    enter(page, "terns")
    assert rows_on(page) == ["terns:00000"]
    assert take_hint(page, "count") == "256 words still fit."


def test_pasted_rows_do_not_overrule_the_referee(show):
    page = show("#v=1")
    follow(page, FRIENDS_WORD, "Play")
    enter(page, "clint")
    paste(page, "crane:22222")
    expect(page.get_by_role("alert")).to_contain_text("Tilewise colours the rows")
    assert rows_on(page) == ["clint:01102"]


def test_choosing_absurdle_ends_a_game_against_a_word_and_undo_brings_it_back(show):
    page = show("#v=1")
    follow(page, FRIENDS_WORD, "Play")
    enter(page, "clint")
    open_menu_item(page, "Settings").get_by_label("Game", exact=True).select_option("absurdle")
    assert rows_on(page) == []
    page.locator("#notices").get_by_role("button", name="Undo").click()
    page.keyboard.press("Escape")
    enter(page, "light")
    assert rows_on(page) == ["clint:01102", "light:22002"]
