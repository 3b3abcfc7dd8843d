"""Several boards, Absurdle and other lengths, all on the one board view."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    address_of,
    colour,
    enter,
    open_menu_item,
    open_own_words,
    rows_on,
    tile,
    words_in,
)
from tools.browser import wait_until_ready

ENTROPY = "#v=1&list=original&strategy=entropy"


@pytest.mark.long
def test_four_boards_are_coloured_apart_and_undone_together(show):
    page = show(f"{ENTROPY}&boards=4")
    enter(page, "soare")
    colour(page, 0, "01102", board=2)
    assert "rows=soare:00000/00000/01102/00000" in address_of(page)
    expect(page.get_by_role("group", name="Board 1")).to_contain_text("To colour")
    expect(page.get_by_role("group", name="Board 3")).to_contain_text("8 words")
    expect(tile(page, 0, 4, board=2)).to_be_in_viewport(ratio=1)
    page.locator("#undo").click()
    assert rows_on(page, 2) == ["soare:01101"]
    page.locator("#undo").click(click_count=4)
    assert [rows_on(page, board) for board in range(4)] == [[]] * 4


def test_a_solved_board_sits_out_until_it_is_unsolved(show):
    page = show(f"{ENTROPY}&boards=2&rows=arose:00000/00000")
    page.get_by_role("button", name="Board 2: all green").click()
    enter(page, "clint")
    assert "rows=arose:00000/22222,clint:00000/&" in address_of(page)
    tile(page, 0, 0, board=1).click()
    assert rows_on(page, 1) == ["arose:02222", "clint:00000"]


def test_the_latest_row_of_every_board_stays_in_view(show):
    page = show(f"{ENTROPY}&boards=4&rows=" + ",".join(["fuzzy:00000/00000/00000/00000"] * 7))
    for board in range(4):
        expect(tile(page, 6, 0, board)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("boards", "guesses"), [(1, 6), (2, 7), (4, 9), (8, 13)])
def test_each_board_has_the_games_rows(show, boards, guesses):
    row = "soare:" + "/".join(["00000"] * boards)
    page = show(f"{ENTROPY}&boards={boards}&rows={row}")
    expect(page.locator('[data-col="0"]')).to_have_count(boards * guesses)
    assert words_in(page, "#suggestions")[0] == "clint"


def test_absurdle_has_no_last_guess(show):
    page = show("#v=1&strategy=entropy&rows=" + ",".join(["soare:00000"] * 6))
    expect(page.locator("#message")).to_contain_text("Out of guesses")
    open_menu_item(page, "Settings").get_by_label("Game", exact=True).select_option("absurdle")
    wait_until_ready(page)
    assert address_of(page).endswith("list=original&strategy=entropy&absurdle=1")
    expect(page.locator("#message")).to_be_empty()


def test_another_length_starts_a_game_that_undo_takes_back(show):
    page = show(f"{ENTROPY}&rows=soare:00000")
    sheet = open_menu_item(page, "Settings")
    sheet.get_by_role("group", name="Letters in a word").get_by_label("4").check()
    page.keyboard.press("Escape")
    wait_until_ready(page)
    assert {len(word) for word in words_in(page, "#suggestions")} == {4}
    page.locator("#undo").click()
    assert rows_on(page) == ["soare:00000"]


def test_a_link_that_needs_a_private_list_says_so(show):
    page = show("#v=1&list=own-0123456789abcdef&length=3")
    expect(page.locator("#message")).to_contain_text("private word list")
    page.get_by_role("button", name="Use the usual settings").click()
    expect(page.locator("#suggestions [data-word]").first).to_be_visible()


@pytest.mark.parametrize(
    "words",
    [["ספר", "בית", "ילד"], ["библиотека", "объявление"], ["größe", "bäume", "grüße"], ["ბაღი", "წიგნ"]],
    ids=["hebrew", "russian", "german", "georgian"],
)
def test_the_board_and_keyboard_follow_an_own_list(show, words):
    page = show(ENTROPY)
    sheet = open_own_words(page)
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": "\n".join(words).encode()}
    sheet.get_by_label("Words", exact=True).set_input_files(file)
    sheet.get_by_role("button", name="Use this list").click()
    expect(page.locator("#count")).to_have_attribute("data-count", str(len(words)))
    for letter in set("".join(words)):
        expect(page.locator(f'[data-key="{letter}"]')).to_be_in_viewport()
    for key in [*words[0], "Enter"]:
        page.locator(f'[data-key="{key}"]').click()
    assert rows_on(page) == [f"{words[0]}:{'0' * len(words[0])}"]
    first, last = tile(page, 0, 0), tile(page, 0, len(words[0]) - 1)
    expect(last).to_be_in_viewport(ratio=1)
    assert (first.bounding_box()["x"] > last.bounding_box()["x"]) == (words[0] == "ספר")


def test_ultra_hard_mode_and_a_guess_limit_from_the_settings(show):
    page = show(f"{ENTROPY}&rows=soare:00000,sulky:00000")
    open_menu_item(page, "Settings")
    page.get_by_label("Ultra hard").check()
    page.get_by_label("Guesses allowed").fill("4")
    page.get_by_label("Guesses allowed").press("Tab")
    page.keyboard.press("Escape")
    expect(page.locator("body")).to_contain_text("breaks ultra hard mode: Guess cannot contain S")
    expect(page.locator("header").first).to_contain_text("4 guesses")
    assert "ultra=1&guesses=4" in address_of(page)
