"""The day's puzzle in words that people know: used words, meanings, the archive and one's own opener."""

import re

from playwright.sync_api import expect

from tests.browser.hinting import press
from tests.browser.playing import address_of, assert_accessible, enter, open_menu_item, rows_on, words_in
from tools.browser import wait_until_ready

AUGUST = "#v=1&date=2026-08-21"


def from_settings(page, label, title):
    open_menu_item(page, "Settings").get_by_role("button", name=label).click()
    return page.get_by_role("dialog", name=title)


def test_the_likely_words_lead_and_a_used_one_says_when(show):
    page = show(f"{AUGUST}&rows=musky:22022")
    expect(page.locator("#modes")).to_have_text("Archive puzzle 1,889")
    expect(page.locator("#headline")).to_have_text("1 likely word")
    press(page, "More results")
    used = page.locator('#candidates [data-word="murky"]')
    expect(used).to_be_hidden()
    page.locator("#candidates summary").click()
    expect(used).to_contain_text("the answer in Aug 2026")
    expect(page.locator("#footnotes")).to_contain_text("only the answers before 21 August 2026")


def test_a_tap_on_an_answer_gives_its_meaning_and_a_way_to_play_it(show):
    page = show(f"{AUGUST}&rows=sugar:00222")
    press(page, "More results")
    page.locator("#suggestions [data-word]").first.click(button="right")
    expect(page.get_by_role("dialog")).to_contain_text("It was the answer on")
    press(page, "Close")
    page.locator('#candidates [data-word="cigar"]').click()
    sheet = page.get_by_role("dialog", name="CIGAR")
    expect(sheet).to_contain_text("a roll of tobacco")
    expect(sheet).to_contain_text("19 June 2021 (puzzle 0) and 2 February 2026 (puzzle 1,689)")
    assert_accessible(page)
    press(page, "Play CIGAR")
    assert [row[:5] for row in rows_on(page)] == ["sugar", "cigar"]


def test_an_archive_puzzle_is_chosen_by_number_and_knows_nothing_later(show):
    page = show()
    sheet = from_settings(page, "Archive puzzle", "Which puzzle?")
    sheet.get_by_label("Or its number").fill("1888")
    expect(sheet.get_by_label("Date")).to_have_value("2026-08-20")
    press(page, "Open that puzzle")
    enter(page, "musky", "22022")
    assert words_in(page, "#candidates")[0] == "murky"
    assert "date=2026-08-20" in address_of(page)
    sheet = from_settings(page, "Look up a word", "Look up a word")
    sheet.get_by_label("Word", exact=True).fill("Murky")
    expect(sheet).to_contain_text(
        "Not among the past answers. Tilewise knows the answers up to 19 August 2026"
    )


def test_a_recent_answer_is_said_to_be_one_and_is_never_called_rare(show):
    sheet = from_settings(show(f"{AUGUST}&rows=murky:00000"), "Look up a word", "Look up a word")
    sheet.get_by_role("button", name="MURKY").click()
    expect(sheet.get_by_label("Word", exact=True)).to_have_value("murky")
    expect(sheet).to_contain_text("A word that was the answer lately is unlikely to come again soon.")
    expect(sheet).not_to_contain_text("rare")
    sheet.get_by_label("Word", exact=True).fill("rebut")
    expect(sheet).to_contain_text("20 June 2021")
    expect(sheet).not_to_contain_text("lately")


def test_an_own_opener_is_one_tap_and_says_its_cost(show):
    page = show("#v=1&list=open&top-n=80")
    sheet = from_settings(page, "Your opener", "Your opener")
    sheet.get_by_label("Word", exact=True).fill("zzzzz")
    expect(sheet).to_contain_text("ZZZZZ is not on the word list")
    sheet.get_by_label("Word", exact=True).fill("which")
    expect(sheet).to_contain_text(re.compile(r"About 0\.\d\d guesses a game more than"))
    press(page, "Close")
    expect(page.locator(".own-opener")).to_contain_text("guesses a game more than")
    page.locator(".own-opener").click()
    wait_until_ready(page)
    assert rows_on(page) == ["which:00000"]
    expect(page.locator("#slot-opener")).to_be_empty()


def test_a_proof_is_only_best_by_our_odds_and_a_better_obscure_word_is_offered(show):
    page = show(f"{AUGUST}&pool=everyday&rows=slate:00001,diner:00022")
    expect(page.locator(".eyebrow")).to_have_text("Best by our odds")
    expect(page.locator(".obscure")).to_contain_text(re.compile(r"An obscure word, better by 0\.\d\d"))


def test_runners_up_go_once_the_answer_is_all_but_certain(show):
    assert words_in(show(f"{AUGUST}&rows=tract:22220,brace:02222"), "#suggestions") == ["trace"]
