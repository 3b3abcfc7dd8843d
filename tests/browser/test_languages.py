from playwright.sync_api import expect

from tests.browser.playing import address_of, assert_accessible, enter, open_menu_item, rows_on, words_in
from tools.browser import wait_until_ready


def keys_of(page):
    return "".join(page.locator("#keyboard .key:not(.enter, .erase)").all_inner_texts())


def test_a_languages_keyboard_and_spelling_need_no_python(open_without_python):
    page = open_without_python("#v=1&language=tr")
    assert keys_of(page) == "ERTYUIOPĞÜASDFGHJKLŞİZCVBNMÖÇ"
    for key in ("K", "â", "I", "İ", "ş"):
        page.locator("body").dispatch_event("keydown", {"key": key})
    assert "".join(page.locator(".line.next .tile").all_inner_texts()) == "KAIİŞ"


def test_a_language_is_chosen_and_played_under_each_accent_rule(show):
    page = show("#v=1")
    sheet = open_menu_item(page, "Settings")
    sheet.get_by_label("Language of the words").select_option("es")
    expect(sheet.get_by_label("Word list")).to_be_hidden()
    assert_accessible(page)
    page.keyboard.press("Escape")
    assert "Ñ" in keys_of(page)
    enter(page, "sueno", "22202")
    assert {"suelo", "sueño"} <= set(words_in(page, "#candidates"))
    assert "language=es" in address_of(page)
    page = show("#v=1&language=es&rows=arbon:22220")
    assert words_in(page, "#candidates")[0] == "arbol"
    page = show("#v=1&language=es&accents=keep&rows=árbon:22220")
    assert words_in(page, "#candidates") == ["árbol"]
    assert "Á" in keys_of(page)


def test_a_word_that_the_real_game_refuses_is_not_suggested_again(show):
    page = show("#v=1&language=de&accents=spell")
    best = page.locator("#suggestions [data-word]").first
    refused = best.get_attribute("data-word")
    page.get_by_role("button", name=f"My game refuses {refused.upper()}").click()
    expect(best).not_to_have_attribute("data-word", refused)
    for key in [*"käse", "Enter"]:
        page.dispatch_event("body", "keydown", {"key": key, "bubbles": True})
    assert rows_on(page)[0].startswith("kaese")

    page.get_by_role("button", name="New game").click()
    wait_until_ready(page)
    assert rows_on(page) == []
    expect(page.locator(f"#suggestions [data-word={refused}]")).to_have_count(0)
    page.locator("#expand").click()
    page.get_by_role("button", name=f"Bring back {refused}").click()
    expect(best).to_have_attribute("data-word", refused)
