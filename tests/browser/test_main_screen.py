"""The main screen as a player reads it: one word, one sentence, one count, and room for all of it on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import enter, open_menu_item, rows_on, tile, words_in
from tools.browser import wait_until_ready

DAY = "#v=1&pool=everyday&date=2026-08-21"
TWO_ROWS = f"{DAY}&rows=taser:01010,plank:00100"
SHADY = f"{DAY}&rows=taser:01100,scalp:20200"
ORIGINAL = "#v=1&list=original"
MISSES = ["fuzzy:00000", "vivid:00000", "mamma:00000", "kebob:00010", "whoop:00200"]
JARGON = re.compile(
    r"\b(proven|bits|entropy|candidates?|sacrifice|clones?|searched|to go)\b|~", re.IGNORECASE
)


def sized(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    return page


def test_a_phone_shows_one_word_its_reason_and_three_likely_answers(show):
    page = show(TWO_ROWS)
    expect(page.locator("#suggestions [data-word]:visible")).to_have_count(1)
    expect(page.locator(".best .why")).to_have_text(re.compile(r"^Wins now \d+% of the time, [^.]+\.$"))
    expect(page.locator("#candidates [data-word]:visible")).to_have_count(3)
    expect(page.locator('#candidates [data-word="adobe"]')).to_contain_text("the answer in Jul 2021")
    assert len(words_in(page, "#suggestions")) == 10


def test_no_likely_answer_is_cut_off_by_its_neighbours_reasons(show):
    page = sized(show(f"{DAY}&hard=1&rows=taser:12000,match:02222"), 360, 600)
    line = page.locator("#candidates > .candidates").bounding_box()
    chips = [chip.bounding_box() for chip in page.locator("#candidates [data-word]:visible").all()]
    in_line = [chip for chip in chips if chip["y"] < line["y"] + line["height"]]
    assert len(in_line) >= 2
    assert all(chip["x"] + chip["width"] <= line["x"] + line["width"] + 1 for chip in in_line)


def test_a_few_choices_come_before_the_full_ranking(show):
    page = show(TWO_ROWS)
    page.locator("#expand").click()
    choices = page.locator("[data-choice]")
    assert 1 <= choices.count() <= 3
    expect(page.locator("#suggestions [data-word]:visible")).to_have_count(1)
    page.get_by_role("button", name="Full ranking").click()
    expect(page.locator("#suggestions [data-word]:visible")).to_have_count(10)
    page.get_by_role("button", name="Hide the ranking").click()
    word = choices.first.get_attribute("data-choice")
    choices.first.click()
    assert rows_on(page)[2].startswith(word)
    expect(page.locator("#keyboard")).to_be_visible()


@pytest.mark.parametrize("link", ["#v=1", TWO_ROWS, "#v=1&list=open&rows=soare:00000,clint:01102"])
def test_there_is_no_jargon_and_one_count(show, link):
    page = show(link)
    page.locator("#expand").click()
    count = page.locator("#count").inner_text()
    everything = page.locator("#screen").text_content()
    assert set(re.findall(r"Show all ([\d,]+)", everything)) <= {count}
    if int(count.replace(",", "")) <= 300:
        assert len(words_in(page, "#candidates > .candidates")) == int(count)
    assert not JARGON.search(everything)
    assert not JARGON.search(open_menu_item(page, "Settings").inner_text())


def test_a_trap_is_pointed_out_while_there_are_guesses_to_spare(show):
    page = show(f"{ORIGINAL}&rows=cinch:00222")
    expect(page.locator("#banner")).to_have_text(
        re.compile(r"^Trap ahead: 5 words fit _UNCH\. [A-Z]{5} tests them\.")
    )


def test_protecting_a_streak_says_what_it_costs_and_keeps_each_words_own_score(show):
    page = show(f"{SHADY}&hard=1&objective=worst")
    expect(page.locator(".eyebrow")).to_have_text("Safest by our odds")
    expect(page.locator(".why")).to_have_text(
        re.compile(r"^Safer than SHADY, but takes about 1\.\d more guesses")
    )
    expect(page.locator('#suggestions [data-word="shady"] .score')).to_have_text(
        re.compile(r"^about 1\.\d guesses, but riskier")
    )


def test_a_rare_word_after_a_likely_slip_is_a_warning_and_no_promise(show):
    page = show(SHADY)
    enter(page, "swank")
    tile(page, 0, 1).click()
    expect(page.locator(".best")).to_contain_text(
        "Check your tiles first Only very rare words fit these colours."
    )
    assert words_in(page, "#suggestions")[0] == "saags"
    page.locator("#expand").click()
    assert not re.search("100%|wins now", page.locator("#advice").inner_text(), re.IGNORECASE)


def test_a_slip_in_an_earlier_row_is_not_blamed_on_the_last_one(show):
    page = show(SHADY)
    enter(page, "swank")
    tile(page, 0, 1).click(click_count=2)
    expect(tile(page, 0, 1)).to_have_class(re.compile("marked"))
    expect(page.locator("#advice")).not_to_contain_text("Colour SWANK")


@pytest.mark.parametrize(
    ("rows", "control", "row"),
    [("soare:00000", "#suggestions [data-word]", 1), ("salet:00111,title:01112", "#slot-repair .primary", 1)],
)
def test_focus_goes_to_the_board_after_a_word_or_a_fix_is_played(show, rows, control, row):
    page = show(f"{ORIGINAL}&strategy=entropy&rows={rows}")
    page.locator(control).first.press("Enter")
    expect(tile(page, row, 0)).to_be_focused()


def test_a_notice_never_covers_a_new_row(show):
    page = show(f"{ORIGINAL}&strategy=entropy&rows=salet:00111,title:01112")
    page.locator("#slot-repair .primary").click()
    expect(page.locator("#notices")).to_contain_text("Fixed.")
    wait_until_ready(page)
    page.locator("#suggestions [data-word]").first.press("Enter")
    assert page.locator(".notice").count() == 0
    before = tile(page, 2, 3).get_attribute("data-state")
    tile(page, 2, 3).click()
    expect(tile(page, 2, 3)).not_to_have_attribute("data-state", before)


def test_enter_opens_an_archive_puzzle_and_shows_its_board(show):
    page = show(TWO_ROWS)
    page.locator("#expand").click()
    page.get_by_role("button", name="Another puzzle").click()
    page.get_by_label("Or its number").fill("1000")
    page.keyboard.press("Enter")
    expect(page.locator("#modes")).to_have_text("Archive puzzle 1,000")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(tile(page, 0, 0)).to_be_visible()


def test_no_switch_is_both_on_the_main_screen_and_in_settings(show):
    sheet = open_menu_item(show(), "Settings")
    expect(sheet.get_by_label("Hard mode")).to_be_visible()
    assert sheet.get_by_label(re.compile("Hints only|Past answers")).count() == 0


@pytest.mark.parametrize("undone", [False, True])
def test_the_smallest_header_names_every_mode_in_full(show, undone):
    page = sized(show(f"{TWO_ROWS}&hard=1"), 320, 568)
    if undone:
        page.locator("#undo").click()
        expect(page.locator("#redo")).to_be_visible()
    expect(page.locator("#modes")).to_have_text("Archive puzzle 1,889 · Hard mode")
    hidden = "line => [line.scrollWidth - line.clientWidth, line.scrollHeight - line.clientHeight > 2]"
    assert page.locator("#modes").evaluate(hidden) == [0, False]
    expect(page.locator("#modes")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("played", [0, 2, 4, 5])
def test_the_rows_the_advice_and_the_keyboard_fit_a_small_phone(show, shared_page, played):
    sized(shared_page, 360, 600)
    page = show(f"#v=1&list=open&rows={','.join(MISSES[:played])}")
    for part in (tile(page, 0, 0), tile(page, played, 4), page.locator(".best"), page.locator("#keyboard")):
        expect(part).to_be_in_viewport(ratio=0.98)
    box = tile(page, 0, 0).bounding_box()
    assert min(box["width"], box["height"]) >= 44
    assert page.evaluate("document.documentElement.scrollHeight") == 600


def test_sentences_follow_the_colours_on_screen(show):
    page = show(ORIGINAL)
    open_menu_item(page, "Settings").get_by_label("High contrast").check()
    expect(page.get_by_role("dialog")).to_contain_text("must use the orange and blue letters")
    page.keyboard.press("Escape")
    enter(page, "soare")
    expect(page.get_by_role("button", name="SOARE is all orange")).to_be_visible()
