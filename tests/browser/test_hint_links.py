"""Making links on the page, and opening them."""

import io
from datetime import date

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hinting import HINTS, card, follow, hints_in, press, shows, take_hint
from tests.browser.playing import address_of, assert_accessible, enter, open_tab, rows_on, tile
from tilewise.formats.links.link import Link, format_link, parse_link
from tilewise.game.settings import Settings
from tilewise.words.clues import clue_for
from tools.browser import PATIENCE_MS, wait_until_ready

OWN = "#v=1&rows=crane:00000"
FRIEND = Settings(rows=("soare:00000", "clint:01102"), list="original")
POSITION = format_link(Link("position", FRIEND, level=2))
FOR_A_WORD = format_link(Link("hints", Settings(list="original"), ("limit",), day=date(2024, 2, 29)))


def test_a_position_leaves_by_the_clipboard_a_qr_code_and_the_share_sheet(show, site):
    page = show("#v=1&rows=soare:00000,clint:01102&list=original&strategy=entropy")
    # Chromium on Linux has no share sheet.
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    sheet = open_tab(page, "Share", "A link")
    sheet.get_by_label("With hints up to").select_option("2")
    press(page, "Copy link")
    press(page, "Share…")
    press(page, "QR code")
    scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(sheet.get_by_role("img").screenshot()))).text
    copied, shared = page.evaluate("async () => [await navigator.clipboard.readText(), shared.url]")
    assert copied == shared == scanned == site.url + POSITION
    assert_accessible(page)
    page.evaluate("delete navigator.share")


def test_a_solved_game_offers_hints_for_its_word(show):
    page = show("#v=1&rows=soare:00000,limit:22222&hard=1")
    sheet = open_tab(page, "Share", "A link")
    link = parse_link(sheet.get_by_label("The link").input_value())
    assert (link.kind, link.address, link.answers) == ("hints", Settings(), ("limit",))
    sheet.get_by_label("The answer").fill("limti")
    expect(sheet).to_contain_text("LIMTI is not an answer on the word list")
    sheet.get_by_label("The answer").fill("limi")
    expect(sheet.get_by_label("The link")).to_have_count(0)


def test_a_position_waits_behind_its_warning_and_the_own_game_comes_back(show):
    page = show(OWN)
    follow(page, POSITION + ").")
    expect(page.get_by_role("dialog", name="Spoiler warning")).to_be_visible()
    assert not shows(page, "soare")
    assert_accessible(page)
    follow(page, POSITION, "Not now")
    assert address_of(page).endswith(OWN)
    follow(page, POSITION + "?utm_source=chat", "Show their game")
    assert rows_on(page) == ["soare:00000", "clint:01102"]
    expect(page.locator(f"{HINTS} [data-hint]")).to_have_count(2)
    assert not shows(page, "LIGHT", "LIMIT")
    press(page, "Back to my game")
    assert (rows_on(page), hints_in(page)) == (["crane:00000"], [])


def test_hints_for_a_word_fit_the_own_rows_and_end_in_a_confirmed_answer(show):
    page = show(OWN)
    follow(page, FOR_A_WORD)
    expect(page.get_by_role("dialog")).to_contain_text("is for 29 February 2024")
    follow(page, FOR_A_WORD, "Use my 1 row")
    enter(page, "moist")
    expect(tile(page, 1, 2)).to_have_attribute("data-state", "present")
    assert rows_on(page) == ["crane:00000", "moist:10102"]
    assert "% likely" not in take_hint(page, "nudge")
    press(page, "All hints")
    card(page, "answer", "dialog").click()
    press(page, "Keep trying")
    assert not shows(page, "limit")
    card(page, "answer", "dialog").click()
    press(page, "Show the answer")
    expect(page.locator(HINTS)).to_contain_text("The answer is LIMIT.")
    page.keyboard.press("Escape")
    press(page, "Back to my game")


def test_a_sender_chooses_the_cards_and_their_clue_travels_as_text(show):
    page = show("#v=1&rows=light:22222")
    sheet = open_tab(page, "Share", "A link")
    expect(sheet).to_contain_text("The word starts with L.")
    press(page, "Start from our clue")
    clue = sheet.get_by_label("A clue of your own")
    expect(clue).to_have_value(clue_for("light"))
    clue.fill("Lighter")
    expect(sheet).to_contain_text("may give the word away")
    clue.fill("Not <b>Heavy</b>")
    for name in "First letter", "Last letter", "Answer":
        sheet.get_by_role("checkbox", name=name).uncheck()
    assert_accessible(page)
    follow(page, sheet.get_by_label("The link").input_value(), "Start")
    assert take_hint(page, "vowels").startswith("The word has 1 vowel.")
    offered = page.locator("[data-card]").evaluate_all("all => all.map((each) => each.dataset.card)")
    assert offered == ["vowels", "repeats", "clue", "meaning"]
    assert not shows(page, "heavy")
    assert take_hint(page, "clue") == "Your friend says: “Not <b>Heavy</b>”"


def test_the_levels_of_a_link_open_at_once_but_never_its_answer(show):
    page = show()
    follow(page, format_link(Link("hints", answers=("limit",), level=6)), "Start")
    expect(page.locator(f"{HINTS} [data-hint]")).to_have_count(5)
    kinds = page.locator("[data-hint]").evaluate_all("all => all.map((each) => each.dataset.hint)")
    assert kinds == ["count", "shape", "letter", "place", "guess"]
    assert not shows(page, "limit")


@pytest.mark.parametrize(
    ("link", "cause"), [(POSITION[:-4], "cut short"), ("#h=2" + POSITION[4:], "newer version")]
)
def test_a_broken_link_is_explained_and_the_game_stays(show, link, cause):
    page = show(OWN)
    follow(page, link)
    expect(page.get_by_role("alert")).to_contain_text(cause)
    assert (rows_on(page), address_of(page).endswith(OWN)) == (["crane:00000"], True)
    press(page, "Dismiss")


def test_a_link_that_needs_a_private_list_says_so(show):
    page = show(OWN)
    follow(page, format_link(Link("practice", Settings(list="own-0123456789abcdef"), ("señor",))))
    expect(page.get_by_role("dialog")).to_contain_text("needs a private word list")


def test_a_link_opens_offline_after_one_visit(open_page, own_site):
    page = open_page(OWN, url=own_site.url, service_workers="allow")
    page.locator('body[data-offline="ready"]').wait_for(timeout=PATIENCE_MS)
    enter(page, "moist", "10102")
    own_site.stop()
    page.goto("about:blank")
    page.goto(f"{own_site.url}?fbclid=x1{POSITION}")
    press(page, "Show their game")
    wait_until_ready(page)
    expect(page.locator(f"{HINTS} [data-hint]")).to_have_count(2)
    open_tab(page, "Share", "A link")
    press(page, "QR code")
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    page.keyboard.press("Escape")
    follow(page, FOR_A_WORD, "Use my 2 rows")
    assert take_hint(page, "meaning") == clue_for("limit")
