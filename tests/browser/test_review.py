import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, colour, counted, enter, open_menu_item, rows_on
from tilewise import new_game, open_link, review, review_link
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


def side(page, name):
    return page.get_by_role("group", name=name, exact=True).first


def assert_solver_found(page, word):
    expect(page.locator('.review[aria-busy="false"]')).to_be_visible()
    expect(side(page, "The solver").get_by_role("img", name=f"{word}: green, green, green")).to_be_visible()


def test_a_won_game_is_saved_and_reviewed_but_a_slip_of_the_finger_is_not_kept(show):
    page = show(GAME + "soare:00000")
    enter(page, "clint", "22222")
    assert counted(page) == ["1", "100%"]
    colour(page, 1, "01102")
    assert counted(page) is None
    enter(page, "light", "22222")
    assert page.evaluate(STORED)[0]["rows"] == ["soare:00000", "clint:01102", "light:22222"]
    page.get_by_role("button", name="Review").click()
    assert_solver_found(page, "LIGHT")
    expect(page.locator(".review-headline")).to_contain_text("Won in 3")
    expect(side(page, "You").locator(".review-left")).to_have_count(2)
    expect(page.locator(".review-yardstick")).to_contain_text(re.compile("by our estimate.*You beat about"))
    expect(page.locator(".review-crowd .marked b")).to_have_text("3")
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
    assert_solver_found(page, "LIGHT")
    expect(page.locator(".review-move").nth(2).locator(".review-lesson")).to_be_visible()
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
        ("Soare, CLINT light ", "How hard is LIGHT?"),
    ):
        sheet.get_by_label("Your guesses").fill(words)
        sheet.get_by_role("button", name="Review", exact=True).click()
        expect(sheet).to_contain_text(reply)


def test_a_lost_game_asks_for_the_word(show):
    page = show(GAME + LOST)
    page.get_by_role("button", name="Review").click()
    for word, reply in (("pound", "POUND cannot be the answer"), ("Light ", "How hard is LIGHT?")):
        page.get_by_label("What was the word?").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("dialog[open]")).to_contain_text(reply)


def test_any_word_can_be_looked_up(show):
    sheet = open_menu_item(show(GAME), "Review")
    sheet.get_by_text("How hard is any word?").click()
    for word, reply in (("xxxxx", "XXXXX"), (" Mummy", "It repeats M")):
        sheet.get_by_label("A word").fill(word)
        sheet.get_by_role("button", name="Estimate").click()
        expect(sheet.locator(".review-look-up")).to_contain_text(reply)


def friends_link():
    return review_link(review(new_game("original", top_n=400), guesses="soare clint light"))


def send_review(page):
    page.get_by_role("button", name="Review", exact=True).click()
    page.get_by_role("button", name="Send this review").click()
    return "#" + page.get_by_label("The link").input_value().partition("#")[2]


def test_a_link_hides_the_words_until_the_reader_has_finished(show):
    page, link = show(GAME + "crane:00000"), friends_link()
    page.evaluate("(link) => { location.hash = link }", link)
    sheet = page.locator("dialog[open]")
    expect(sheet).to_contain_text("Your friend won in 3 guesses.")
    assert not re.search("soare|clint|light", sheet.evaluate("(sheet) => sheet.outerHTML"), re.IGNORECASE)
    assert_accessible(page)
    sheet.get_by_role("button", name="I’ll finish it first").click()
    assert rows_on(page) == ["crane:00000"]
    enter(page, "light", "22222")
    page.get_by_role("button", name="Review", exact=True).click()
    page.get_by_role("button", name="Compare with a friend who won in 3").click()
    expect(sheet).to_contain_text("You were 1 guess quicker.")
    page.keyboard.press("Escape")
    page.evaluate("(link) => { location.hash = link }", link)
    expect(side(page, "Your friend").get_by_role("img", name="CLINT")).to_be_visible()
    expect(side(page, "You").get_by_role("img", name="CRANE")).to_be_visible()
    expect(page.locator('.review[aria-busy="false"]')).to_be_visible()
    assert_accessible(page)
    assert [game["rows"][0] for game in page.evaluate(STORED)] == ["crane:00000"]


def test_a_reader_who_played_elsewhere_can_ask_for_the_words_and_compare(show):
    sheet = show(friends_link()).locator("dialog[open]")
    sheet.get_by_role("button", name="Show the words").click()
    sheet.get_by_text("Compare with your own game").click()
    sheet.get_by_label("Your guesses").fill("Crane moist, pilot LIGHT")
    sheet.get_by_role("button", name="Compare").click()
    expect(sheet).to_contain_text("Your friend was 1 guess quicker.")


def test_the_picture_has_no_letters_unless_they_are_asked_for(show):
    page = show(GAME + "soare:00000,clint:01102,light:22222")
    written = page.evaluate_handle(
        """() => {
          const [texts, pen] = [[], CanvasRenderingContext2D.prototype];
          const { fillText } = pen;
          pen.fillText = function (text, ...rest) { texts.push(text); fillText.call(this, text, ...rest) };
          return { take: () => texts.splice(0), stop: () => { pen.fillText = fillText } };
        }"""
    )
    sent = open_link(send_review(page))
    assert (sent.kind, sent.answers, sent.rows[0]) == ("review", ("light",), "soare:00000")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    plain, first = (
        written.evaluate("(each) => each.take()"),
        page.locator(".review-picture").get_attribute("src"),
    )
    page.get_by_label("Show the letters").check()
    expect(page.locator(".review-picture")).not_to_have_attribute("src", first)
    lettered = written.evaluate("(each) => (each.stop(), each.take())")
    assert {"Won in 3", "Skill"} <= set(plain)
    assert not re.search(r"\b[A-Z]+\b", " ".join(plain))
    assert re.search(r"SOARE\d+CLINT\d+LIGHT", "".join(lettered))


def test_statistics_names_the_costliest_habit(show):
    page = show()
    rows = ["crane:00000", "night:02222", "light:22222"]
    games = [
        {"day": f"2025-09-2{day}", "rows": rows, "outcome": "won", "list": "original", "topN": 400}
        | ({"costs": {"grey_reused": 0.5, "weak_opener": 0.2}} if day else {})
        for day in range(5)
    ]
    text = json.dumps({"format": "tilewise games", "version": 1, "games": games})
    sheet = open_menu_item(page, "Statistics")
    import_file(page, sheet, {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()})
    expect(sheet).to_contain_text("Once 5 games have been reviewed")
    sheet.get_by_role("button", name="Work out skill, luck and habits for 1 game").click()
    expect(sheet.locator(".stats-habit")).to_contain_text(
        re.compile("Using a grey letter again.* 5 of your 5")
    )


def test_a_game_that_is_still_on_is_not_spoilt(show):
    sheet = open_menu_item(show(GAME + "soare:00000&hints=1"), "Review")
    expect(sheet).to_contain_text("This game is not over")
    expect(sheet.get_by_role("button", name="Review the rows so far")).to_have_count(0)


@pytest.mark.long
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


@pytest.mark.long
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
