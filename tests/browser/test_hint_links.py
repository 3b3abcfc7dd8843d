"""Making links on the page, and opening them."""

import io
from datetime import date

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hinting import LADDER, follow, hints_in, press, shows, take_hint
from tests.browser.playing import address_of, assert_accessible, enter, open_tab, rows_on
from tilewise.formats.links.link import Link, format_link, parse_link
from tilewise.game.settings import Settings
from tools.browser import PATIENCE_MS, wait_until_ready

OWN = "#v=1&rows=crane:00000"
FRIEND = Settings(rows=("soare:00000", "clint:01102"), list="original")
POSITION = format_link(Link("position", FRIEND, level=2))
HINTS = format_link(Link("hints", Settings(list="original"), ("limit",), day=date(2024, 2, 29)))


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
    expect(sheet).to_contain_text("LIMTI is not in the word list")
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
    expect(page.locator(f"{LADDER} [data-hint]")).to_have_count(2)
    assert not shows(page, "LIGHT", "LIMIT")
    press(page, "Back to my game")
    assert (rows_on(page), hints_in(page)) == (["crane:00000"], [])


def test_hints_for_a_word_fit_the_own_rows_and_end_in_a_confirmed_answer(show):
    page = show(OWN)
    follow(page, HINTS)
    expect(page.get_by_role("dialog")).to_contain_text("made on 29 February 2024")
    follow(page, HINTS, "Use my 1 row")
    enter(page, "moist")
    page.locator(f"{LADDER} .hints-next").click()
    expect(page.locator(LADDER)).to_contain_text("would colour MOIST differently")
    press(page, "Use the link’s colours")
    expect(page.locator(f"{LADDER} .hints-next")).to_be_visible()
    assert rows_on(page) == ["crane:00000", "moist:10102"]
    while "The answer" not in page.locator(f"{LADDER} .hints-next").inner_text():
        assert "% likely" not in take_hint(page)
    page.locator(f"{LADDER} .hints-next").click()
    press(page, "Keep trying")
    assert not shows(page, "limit")
    page.locator(f"{LADDER} .hints-next").click()
    press(page, "Show the answer")
    expect(page.locator(LADDER)).to_contain_text("The answer is LIMIT.")
    press(page, "Back to my game")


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
    own_site.stop()
    page.goto("about:blank")
    page.goto(f"{own_site.url}?fbclid=x1{POSITION}")
    press(page, "Show their game")
    wait_until_ready(page)
    expect(page.locator(f"{LADDER} [data-hint]")).to_have_count(2)
    open_tab(page, "Share", "A link")
    press(page, "QR code")
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
