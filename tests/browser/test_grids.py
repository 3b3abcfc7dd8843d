from datetime import date

from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, enter, open_tab, paste, rows_on, words_in
from tools.browser import wait_until_ready

GAME = "#v=1&list=original&strategy=entropy&rows="
GRID = "Wordle 1,109 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟨🟨⬛🟩\n🟩🟩🟩🟩🟩"
FRIEND = "<b>Ann</b>: Wordle 1,109 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"


def test_a_pasted_grid_colours_typed_rows_and_those_to_come_and_is_written_back(show):
    page = show(GAME + "soare:11111")
    paste(page, GRID + "\n\n#Worldle #1764 (20.11.2026) 2/6 (100%)\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩")
    expect(page.locator("#notices")).to_contain_text("Type 2 more words")
    expect(page.locator("#notices")).to_contain_text("Worldle")
    page.keyboard.type("c")
    assert not page.locator("#notices").inner_text()
    enter(page, "lint")
    enter(page, "light")
    assert rows_on(page) == ["soare:00000", "clint:01102", "light:22222"]
    page.get_by_role("button", name="Share result").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#notices")).to_contain_text("Copied")
    assert page.evaluate("() => navigator.clipboard.readText()") == GRID.replace("⬛", "⬜")
    page.get_by_label("Words left after each row").check()
    expect(page.locator(".share-text")).to_contain_text("⬜ 183")
    assert_accessible(page)


def test_the_daily_game_has_todays_number(show):
    page = show("#v=1&rows=light:22222")
    page.get_by_role("button", name="Share result").click()
    today = date.fromisoformat(page.evaluate("() => new Date().toLocaleDateString('sv')"))
    expect(page.locator(".share-text")).to_contain_text(f"Wordle {(today - date(2021, 6, 19)).days:,} 1/6")


def test_a_friends_grid_narrows_only_when_asked(show):
    page = show(GAME + "soare:00000,clint:01102")
    paste(page, FRIEND)
    page.get_by_role("button", name="Not mine").click()
    use = page.get_by_role("button", name="Use as a friend’s grid")
    expect(use).to_be_visible()
    wait_until_ready(page)
    assert words_in(page, "#candidates") == ["light", "limit"]
    assert_accessible(page)
    use.click()
    wait_until_ready(page)
    assert words_in(page, "#candidates") == ["light"]
    open_tab(page, "Share", "Paste a grid").get_by_role("button", name="Stop").click()
    expect(page.locator("#count")).to_have_attribute("data-count", "2")


def test_a_chat_makes_tables_and_names_words_only_after_the_game(show):
    page = show(GAME + "soare:00000")
    today = page.evaluate("() => new Date().toLocaleDateString('sv')")
    number = (date.fromisoformat(today) - date(2021, 6, 19)).days
    days = [f"{FRIEND}Bo: {GRID}\n".replace("1,109", str(each)) for each in (number - 1, number)]
    paste(page, "".join(days).replace("<b>Ann</b>", "Ann <3 & co"))
    sheet = page.locator("dialog[open]")
    expect(sheet.get_by_role("table", name="Results").locator("td")).to_have_text(
        ["Ann <3 & co", "2", "Bo", "3"]
    )
    expect(sheet.get_by_role("table", name="Standings over 2 days")).to_contain_text("Bo3.00")
    expect(sheet.locator(".friend-rows")).to_have_count(0)
    page.keyboard.press("Escape")
    enter(page, "light", "22222")
    paste(page, "".join(days))
    expect(sheet.locator(".friend-rows").first).to_contain_text("RIGHT")
    assert_accessible(page)
    sheet.get_by_label("Puzzle").select_option(f"{number - 1:,}")
    expect(sheet).to_contain_text("Finish this puzzle here")
    assert "Ann" not in page.evaluate("() => location.href + JSON.stringify(localStorage)")


def test_a_grid_of_two_boards(show):
    page = show(GAME + "light:00000/00000&boards=2")
    paste(page, "Dordle 2/7\n\n🟩🟩🟩🟩🟩 🟩🟩⬛⬛🟩\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩")
    expect(page.locator("#notices")).to_contain_text("Type 1 more word")
    enter(page, "limit")
    assert (rows_on(page, 0), rows_on(page, 1)) == (["light:22222"], ["light:22002", "limit:22222"])


def test_a_bad_paste_says_why_and_keeps_the_game(show):
    page = show(GAME + "soare:00000")
    for text, cause in (
        ("how was yours?", "no share grid"),
        ("⬛🟩🟩🟩", "4 tiles"),
        ("🟩" * 260_000, "1 MB"),
    ):
        paste(page, text)
        expect(page.locator("#notices")).to_contain_text(cause)
    assert rows_on(page) == ["soare:00000"]
