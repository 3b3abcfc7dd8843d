"""A week as a person plays it, with bookmarks, slips, other games and tabs left open. Statistics must be exact."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, enter, open_menu_item, paste, rows_on, tile
from tilewise.feedback.wordle import pattern_of

CLIPBOARD = ["clipboard-read", "clipboard-write"]
WEEK = [
    ("Wordle 1,723", "GRAPE · 2 guesses · 8 March 2026"),
    ("Wordle 1,722", "STORM · 3 guesses · 7 March 2026"),
    ("Wordle 1,721", "PLUMB · 3 guesses · 6 March 2026"),
    ("Wordle 1,720", "Lost · 5 March 2026"),
    ("Wordle 1,719", "CRATE · 2 guesses · 4 March 2026"),
    ("Wordle 1,718", "SHADY · 4 guesses · 3 March 2026"),
    ("Wordle 1,717", "LIGHT · 3 guesses · 2 March 2026"),
]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(page, answer, *guesses):
    for guess in guesses:
        enter(page, guess, pattern_of(guess, answer), wait=False)


def words_on(page):
    return [row.split(":")[0] for row in rows_on(page)]


def choose_game(page, title):
    open_menu_item(page, "Settings").get_by_label("Game", exact=True).select_option(label=title)
    page.keyboard.press("Escape")


def wake_on(page, day):
    """The tab has stayed open overnight, and the player comes back to it."""
    page.clock.set_fixed_time(f"2026-03-{day:02}T08:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def visit(page, address):
    page.goto("about:blank")
    page.goto(address)
    page.wait_for_selector("[data-key]", state="attached")


def assert_the_weeks_statistics(page):
    sheet = open_menu_item(page, "Statistics")
    expect(sheet.locator(".figures").first.locator("dd")).to_have_text(["7", "86%", "2.83", "3"])
    expect(sheet).to_contain_text("Longest streak: 3 puzzles won in a row.")
    expect(sheet.locator(".stats-games:not(.stats-unfinished) p > *")).to_have_text(
        [text for line in WEEK for text in line]
    )
    expect(sheet.locator(".stats-unfinished b")).to_have_text(["Absurdle"])
    return sheet


@pytest.fixture
def new_browser(open_without_python):
    def start(day):
        page = open_without_python(permissions=CLIPBOARD)
        page.context.route("**/book/*", lambda route: route.fulfill(body="null"))
        wake_on(page, day)
        page.reload()
        return page

    return start


def win_after_slips(page):
    """Return the address of the won game."""
    play(page, "light", "soare", "clint")
    tile(page, 0, 0).click()
    press(page, "Undo")
    press(page, "New game")
    press(page, "Undo")
    play(page, "light", "light")
    open_menu_item(page, "Settings").get_by_label("Hard mode", exact=True).check()
    page.keyboard.press("Escape")
    return page.url


def win_around_a_game_of_absurdle(page):
    expect(page.locator("#modes")).to_have_text("Puzzle 1,718 · Hard mode")
    play(page, "shady", "taser", "scalp")
    choose_game(page, "Absurdle")
    for word in ("fuzzy", "vivid", "mamma", "puppy", "civic", "jiffy", "buggy"):
        enter(page, word, wait=False)
    choose_game(page, "Wordle")
    assert words_on(page) == ["taser", "scalp"]
    play(page, "shady", "swank", "shady")


def win_after_too_many_undos(page):
    press(page, "Play again")
    enter(page, "soare", wait=False)
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert rows_on(page) == []
    play(page, "crate", "taser", "crate")


def lose_and_try_to_forget_it(page):
    play(page, "watch", "batch", "catch", "hatch", "latch", "match", "patch")
    press(page, "Right as shown")
    choose_game(page, "Absurdle")
    press(page, "New game")
    choose_game(page, "Wordle")
    assert len(rows_on(page)) == 6
    # Somebody else's win is only looked at.
    paste(page, "soare:00100,watch:22222")
    expect(page.locator("#banner")).to_contain_text("Is this your own game?")


def win_in_two_tabs(page, address):
    expect(page.locator("#banner")).to_contain_text("This game is from 2 March.")
    assert words_on(page) == ["soare", "clint", "light"]
    press(page, "Today’s game")
    play(page, "plumb", "taser")
    other = page.context.new_page()
    visit(other, address)
    play(other, "plumb", "climb", "plumb")
    other.close()
    expect(page.locator("#headline")).to_have_text("Solved in 3")


def win_after_typing_into_yesterday_and_then_finish_that(page):
    play(page, "grape", "crane")
    expect(page.locator("#banner")).to_contain_text("This game is from 7 March.")
    press(page, "Move today’s row")
    assert rows_on(page) == ["crane:02202"]
    play(page, "grape", "grape")
    yesterdays = open_menu_item(page, "Statistics").get_by_role("listitem").filter(has_text="Wordle 1,722")
    yesterdays.get_by_role("button", name="Resume").click()
    assert words_on(page) == ["taser", "short"]
    play(page, "storm", "storm")


def test_statistics_are_exact_after_a_week_and_move_to_another_browser(new_browser, site):
    page = new_browser(2)
    empty_board = page.url
    mondays_win = win_after_slips(page)

    wake_on(page, 3)
    visit(page, empty_board)
    win_around_a_game_of_absurdle(page)

    wake_on(page, 4)
    win_after_too_many_undos(page)

    wake_on(page, 5)
    visit(page, site.url)
    lose_and_try_to_forget_it(page)

    wake_on(page, 6)
    visit(page, mondays_win)
    win_in_two_tabs(page, empty_board)

    wake_on(page, 7)
    visit(page, empty_board)
    play(page, "storm", "taser", "short")

    wake_on(page, 8)
    win_after_typing_into_yesterday_and_then_finish_that(page)

    visit(page, site.url)
    sheet = assert_the_weeks_statistics(page)
    assert_accessible(page)
    sheet.get_by_role("button", name="Copy games").click()
    expect(page.locator("#notices")).to_contain_text("Copied.")

    other = new_browser(8)
    open_menu_item(other, "Statistics").get_by_role("button", name="Paste games").click()
    expect(other.locator("#notices")).to_contain_text("Added")
    other.reload()
    assert_the_weeks_statistics(other)
