"""The Explore sheet and the trap warning."""

from playwright.sync_api import expect

from tests.browser.playing import address_of

START = "#v=1&list=original&strategy=entropy"


def explore(page, tab):
    page.evaluate("async () => (await import('./js/features/explore/index.js')).open()")
    sheet = page.get_by_role("dialog", name="Explore")
    if tab:
        sheet.get_by_role("tab", name=tab, exact=True).click()
    return sheet


def test_why_draws_the_groups_of_the_best_guess_and_of_any_word(show):
    sheet = explore(show(START), "Why?")
    expect(sheet).to_contain_text("SOARE tells you 5.89 bits")
    sheet.get_by_label("Any word").fill("Terns")
    expect(
        sheet.get_by_role("img", name="TERNS makes 110 groups. The largest has 256 words.")
    ).to_be_visible()
    worst = sheet.locator(".treemap .worst")
    expect(worst.locator("text")).to_have_text(["256 words", "ABACK…"])
    expect(worst.locator(".absent")).to_have_count(5)
    sheet.get_by_label("Any word").fill("<b>x</b>")
    expect(sheet.get_by_role("alert")).to_contain_text("<b>x</b>")


def test_the_heat_map_counts_letters_by_slot(show):
    sheet = explore(show(START), "Letters")
    cells = sheet.locator(".heat-map tbody tr").first.locator("th, td")
    expect(cells).to_have_text(["E", "72", "242", "177", "318", "424", "1,056"])
    sheet.get_by_role("radio", name="Chance").check()
    expect(cells.last).to_have_text("46%")


def test_a_sacrifice_word_can_be_found_and_played(show):
    page = show("#v=1&list=all&strategy=letters")
    sheet = explore(page, "Test letters")
    sheet.get_by_label("In these slots").fill("h1")
    expect(sheet.locator("tbody tr").first).to_have_text("haafsH1")
    sheet.get_by_label("Letters to test").fill("hml")
    expect(sheet.locator("tbody tr").first).to_have_text("halmaH L M4")
    sheet.get_by_role("button", name="Play HALMA").click()
    page.wait_for_url(lambda url: "rows=halma:" in url)


def test_clues_that_clash_are_refused_and_sound_ones_are_used(show):
    page = show("#v=1&list=all&strategy=letters")
    sheet = explore(page, "Clues")
    sheet.get_by_label("Grey letters").fill("aistndgo")
    sheet.get_by_label("Green letters").fill("e4, r5")
    sheet.get_by_label("Yellow letters").fill("e4")
    sheet.get_by_role("button", name="Use these clues").click()
    expect(sheet.get_by_role("alert")).to_have_text("E is both green and yellow in slot 4.")
    assert "green" not in address_of(page)
    sheet.get_by_label("Yellow letters").fill("f3, R21, E3, e5")
    sheet.get_by_role("button", name="Use these clues").click()
    expect(page.locator("#count")).to_have_attribute("data-count", "6")
    expect(page.locator("#suggestions [data-word]").first).to_have_attribute("data-word", "flyer")


TRAP = f"{START}&rows=soare:00000,dicty:00100,cinch:00222"


def test_a_trap_comes_with_the_word_that_breaks_it(show):
    page = show(TRAP)
    banner = page.locator("#banner")
    expect(banner).to_contain_text("Trap: 5 words fit _UNCH, with 3 guesses left.")
    banner.get_by_role("button", name="Play BLIMP").click()
    page.wait_for_url(lambda url: "blimp:" in url)
    expect(banner).not_to_contain_text("Trap")


def test_hints_only_shows_no_word(show):
    page = show(f"{TRAP}&hints=1")
    sheet = explore(page, None)
    expect(sheet).to_contain_text("Words are hidden")
    expect(sheet).not_to_contain_text("Working")
    assert not any(word in page.content().lower() for word in ("_unch", "munch", "blimp"))
