import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, colour, counted, enter, open_menu_item, rows_on
from tools.paths import WEB

GAME = "#v=1&list=original&top-n=400&strategy=entropy&rows="
LOST = "crane:00000,might:02222,might:02222,sight:02222,tight:02222,might:02222"
SAVED_FILE = WEB.parent / "tests/js/saved-games-1.json"
STORED = """() => Object.keys(localStorage).filter((key) => key.startsWith("tilewise.game."))
    .map((key) => JSON.parse(localStorage[key]).value).filter((game) => game.rows)"""


def import_file(page, sheet, path):
    with page.expect_file_chooser() as chooser:
        sheet.get_by_role("button", name="Import").click()
    chooser.value.set_files(path)


def test_a_won_game_is_saved_and_reviewed_but_a_slip_of_the_finger_is_not_kept(show):
    page = show(GAME + "soare:00000")
    enter(page, "clint", "22222")
    assert counted(page) == ["1", "100%"]
    colour(page, 1, "01102")
    assert counted(page) is None
    enter(page, "light", "22222")
    assert page.evaluate(STORED)[0]["rows"] == ["soare:00000", "clint:01102", "light:22222"]
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review-solver")).to_contain_text("against LIGHT")
    expect(page.locator(".review-move")).to_have_count(3)
    expect(page.get_by_role("img", name="Words left at the start")).to_be_visible()
    assert str(page.evaluate(STORED)[0]["skill"]) == page.locator(".figures dd").nth(1).inner_text()
    assert_accessible(page)


def test_typed_words_colour_themselves_and_each_row_opens_to_its_words(show):
    page = show("#v=1")
    for word in ("soare", "clint", "pzazz", "light"):
        enter(page, word)
    page.get_by_role("button", name="LIGHT is all green").click()
    assert rows_on(page) == ["soare:00000", "clint:01102", "pzazz:00000", "light:22222"]
    page.get_by_role("button", name="Share result").click()
    page.get_by_label("Skill and luck").check()
    expect(page.locator(".share-text")).to_contain_text(re.compile(r"Skill \d+/99 · Luck \d+/99$"))
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review-solver")).to_contain_text("against LIGHT")
    second = page.locator(".review-move").nth(1)
    second.locator(".mini-row").click()
    expect(second.locator("mark")).to_be_visible()
    assert "limit" in second.locator(".review-words li").all_text_contents()


@pytest.mark.parametrize("rows", ["clint:00000,light:22222", "clint:00000,xxxxx:22222"])
def test_a_solved_game_never_says_that_no_word_fits(show, rows):
    page = show(GAME + rows)
    if "light" in rows:
        expect(page.locator("#headline")).to_have_text("Check the rows")
        page.get_by_role("button", name="Fill in the colours").click()
        assert rows_on(page)[0] == "clint:01102"
    expect(page.get_by_role("button", name="Review")).to_be_visible()
    expect(page.locator("#advice")).to_contain_text("Solved in 2")
    expect(page.locator("#slot-repair")).to_be_empty()


def test_an_empty_board_takes_a_whole_game_in_the_review(show):
    sheet = open_menu_item(show(GAME), "Review")
    for words, reply in (
        ("soare clin", "CLIN is not a word of 5 letters"),
        ("Soare, CLINT light ", "against LIGHT"),
    ):
        sheet.get_by_label("Your guesses").fill(words)
        sheet.get_by_role("button", name="Review", exact=True).click()
        expect(sheet).to_contain_text(reply)


def test_a_lost_game_asks_for_the_word(show):
    page = show(GAME + LOST)
    page.get_by_role("button", name="Review").click()
    for word, reply in (("pound", "POUND cannot be the answer"), ("Light ", "against LIGHT")):
        page.get_by_label("What was the word?").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("dialog[open]")).to_contain_text(reply)


def test_a_game_that_is_still_on_is_not_spoilt(show):
    sheet = open_menu_item(show(GAME + "soare:00000&hints=1"), "Review")
    expect(sheet).to_contain_text("This game is not over")
    expect(sheet.get_by_role("button", name="Review the rows so far")).to_have_count(0)


def test_import_export_and_delete_over_corrupt_storage(show):
    page = show()
    page.evaluate("() => localStorage.setItem('tilewise.game.x', '{\"version\": 1, \"value\": [7, null]}')")
    sheet = open_menu_item(page, "Statistics")
    for reply in ("Added 3 games.", "Added 0 games. 3 were here already."):
        import_file(page, sheet, SAVED_FILE)
        expect(page.locator("#notices")).to_contain_text(reply)
    import_file(
        page, sheet, {"name": "big.json", "mimeType": "application/json", "buffer": bytes(32_000_001)}
    )
    expect(page.get_by_text("over 32 MB")).to_be_visible()
    import_file(page, sheet, WEB / "index.html")
    expect(page.locator("#notices")).to_contain_text("not a copy of games")
    sheet.get_by_label("Kind of game").select_option("Wordle")
    assert sheet.locator(".figures dd").all_inner_texts() == ["2", "50%", "3.00", "0"]
    expect(sheet.get_by_role("img", name="from 3.0 to 5.0")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        sheet.get_by_role("button", name="Export").click()
    assert json.loads(download.value.path().read_bytes()) == json.loads(SAVED_FILE.read_bytes())
    sheet.get_by_role("button", name="Delete the game of 29 September").click()
    assert len(page.evaluate(STORED)) == 2
    expect(sheet.get_by_label("Kind of game")).to_have_value("Wordle")
    sheet.get_by_role("button", name="Delete all").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(sheet).to_contain_text("Finish a game")
    assert page.evaluate(STORED) == []


def test_with_full_storage_the_game_lasts_for_the_visit(open_page):
    page = open_page(GAME + "soare:00000")
    page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    enter(page, "light", "22222")
    page.locator("#notices").get_by_role("button", name="Export").click()
    sheet = page.locator("dialog[open]")
    expect(sheet).to_contain_text("storage is full or blocked")
    expect(sheet.locator(".stats-games li").first).to_contain_text("2 guesses")
