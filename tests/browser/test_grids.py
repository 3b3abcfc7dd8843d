from datetime import date
from random import Random

from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, enter, open_tab, paste, rows_on, words_in
from tools.browser import wait_until_ready
from tools.chats import WRITERS, group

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
    open_tab(page, "Share", "Grid or chat").get_by_role("button", name="Stop").click()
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
        ("Wordle (ES) #1298 1/6\n🟩🟩🟩🟩🟩", "another game"),
    ):
        paste(page, text)
        expect(page.locator("#notices")).to_contain_text(cause)
    assert rows_on(page) == ["soare:00000"]


def test_another_puzzles_grid_changes_nothing(show):
    page = show("#v=1&rows=soare:11111")
    paste(page, GRID)
    sheet = page.locator("dialog[open]")
    expect(sheet).to_contain_text("This is puzzle 1,109, but")
    expect(sheet.locator(".card").get_by_role("button")).to_have_count(0)
    assert rows_on(page) == ["soare:11111"]


def test_scores_without_grids_and_a_link_make_standings_to_send_back(show):
    page = show(GAME)
    lines = ["Ann: Wordle 1,108 3/6", "Bo: Wordle 1,108 X/6", f"Bo: {page.url}", "Ann: Wordle 1,109 4/6"]
    paste(page, "\n".join([*lines, "Bo: Wordle 1,109 2/6", "Bo: nerdlegame 900 3/6"]))
    sheet = page.locator("dialog[open]")
    sheet.get_by_role("button", name="Copy as text").click()
    expect(page.locator("#notices")).to_contain_text("Copied")
    assert page.evaluate("() => navigator.clipboard.readText()").splitlines() == [
        *("Wordle", "Results of 1,109", "1. Bo: 2", "2. Ann: 4", "", "Standings over 2 days"),
        *("1. Ann: 3.50, played 2, streak 2 🔥", "2. Bo: 4.50, played 2"),
    ]
    sheet.get_by_text("Each player over time").click()
    sheet.get_by_label("Player", exact=True).select_option("Bo")
    expect(sheet.get_by_role("img", name="guesses of Bo, earliest first: 7.0 and 2.0")).to_be_visible()
    sheet.get_by_label("Game", exact=True).select_option(index=1)
    expect(sheet.get_by_role("table", name="Results of 900")).to_contain_text("Bo3")


def test_a_zipped_chat_is_picked_or_dropped_in_any_game(show):
    zipped = WRITERS["WhatsApp, zip"](list(group(["Ann", "Bo"], range(5), Random(1), playing=1)))
    page = show("#v=1&game=peaks")
    standings = page.get_by_role("table", name="Standings over 5 days")
    with page.expect_file_chooser() as chooser:
        open_tab(page, "Share", "Grid or chat").get_by_role("button", name="exported chat").click()
    chooser.value.set_files({"name": "chat.zip", "mimeType": "application/zip", "buffer": zipped})
    expect(standings).to_contain_text("Ann")
    page.keyboard.press("Escape")
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes.length ? new Uint8Array(bytes) : "chat ".repeat(1e7 + 1)], "chat"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(drop, list(zipped))
    expect(standings).to_contain_text("Ann")
    page.evaluate(drop, [])
    expect(page.get_by_role("alert").filter(has_text="over 50 MB")).to_be_visible()
