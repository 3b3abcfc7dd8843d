"""The page in the player's own language."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.hinting import card, take_hint
from tests.browser.playing import enter, rows_on
from tilewise.words.clues import clue_for
from tools.browser import PATIENCE_MS, wait_until_ready
from tools.catalogue import TEMPLATE
from tools.translations import read_translation, translation_files

CODES = [path.stem for path in translation_files()]
SMALL_PHONE = {"width": 320, "height": 600}
FIRST_PUZZLE = "#v=1&date=2021-06-19&hints=1"
ALL_TEXT = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
].join("\\n")"""
STORED_FILES = """async () => {
    const cache = await caches.open(`tilewise:${new URL(".", location)}`);
    return (await cache.keys()).map((each) => each.url);
}"""
STICKING_OUT = """() => [...document.querySelectorAll("#screen button, dialog[open] :is(button, p, h2)")]
    .filter((each) => each.offsetParent && !each.closest(".hints-cards, .tabs, #candidates"))
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.textContent)"""


def said(code, english):
    return read_translation(TEMPLATE.with_name(f"{code}.po"))[english].string


def play_with_hints_and_a_review(page, review_label):
    """Yield at each screen of a whole game."""
    yield
    for kind in ("vowels", "meaning"):
        take_hint(page, kind)
        yield
    enter(page, "slate", "00100")
    card(page, "nudge").wait_for()
    take_hint(page, "nudge")
    yield
    page.locator("#show-words").click()
    wait_until_ready(page)
    yield
    page.locator("#expand").click()
    yield
    page.locator("#expand").click()
    enter(page, "cigar", "22222")
    yield
    page.locator("#message").get_by_role("button", name=review_label, exact=True).click()
    page.locator('.review[aria-busy="false"]').wait_for()
    yield
    page.keyboard.press("Escape")
    for place in range(page_menu_size(page)):
        page.locator("#menu").click()
        page.locator(".menu-item").nth(place).click()
        expect(page.locator(".menu-item")).to_have_count(0)
        page.locator("dialog[open]").wait_for()
        yield
        page.keyboard.press("Escape")


def page_menu_size(page):
    page.locator("#menu").click()
    page.locator(".menu-item").first.wait_for()
    size = page.locator(".menu-item").count()
    page.keyboard.press("Escape")
    return size


def blotted(text):
    """Turn every letter of a message into ж, so that any English on the screen has passed the catalogue by."""
    return re.sub(r"(\{[^}]*\}|\w+=)|[A-Za-z]", lambda found: found[1] or "ж", text)


def test_every_sentence_of_a_whole_game_comes_from_the_catalogue(open_page):
    forms = [[each.id] if isinstance(each.id, str) else each.id for each in read_translation(TEMPLATE)]
    table = json.dumps({each[0]: [blotted(each[0]), blotted(each[-1])] for each in forms})

    def blot(page):
        page.route("**/locale/sv.json", lambda route: route.fulfill(body=table))

    page = open_page(FIRST_PUZZLE, locale="sv-SE", before=blot)
    english = set(re.findall(r"\b[a-z]{2,}\b", " ".join(form for each in forms for form in each).lower()))
    names = {"tilewise", "wordle", "english", "absurdle", "nerdle", "fibble", "peaks", "quordle", "standard"}
    for _ in play_with_hints_and_a_review(page, "ж" * len("Review")):
        text = page.evaluate(ALL_TEXT).replace(clue_for("cigar"), "")
        guesses = {word.lower() for word in re.findall(r"\b[A-Z]{5}\b", text)}
        found = set(map(str.lower, re.findall(r"\b[A-Za-z][a-z]+\b", text))) & english
        assert found - names - guesses == set(), text


@pytest.mark.parametrize("code", [pytest.param(code, marks=pytest.mark.long) for code in CODES])
def test_a_whole_game_fits_a_small_phone_in_each_language(code, open_page):
    page = open_page(FIRST_PUZZLE, locale=code, viewport=SMALL_PHONE)
    for _ in play_with_hints_and_a_review(page, said(code, "Review")):
        assert page.evaluate(STICKING_OUT) == []


def test_a_first_visit_never_shows_english_and_offers_its_own_game_once(open_without_python):
    watch = "seen = []; new MutationObserver(() => seen.push(document.body?.innerText))"
    page = open_without_python(
        script=f"{watch}.observe(document, {{subtree: true, childList: true}})", locale="es-MX"
    )
    offer = said("es", "Do you play in {language}?").format(language="español")
    expect(page.locator("#banner")).to_contain_text(offer)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert not [text for text in page.evaluate("seen") if "Words" in (text or "")]
    page.reload()
    expect(page.locator("#banner p")).not_to_contain_text(offer)
    expect(page.locator('[data-key="ñ"]')).to_have_count(0)


def test_the_offer_starts_that_languages_game(open_without_python):
    page = open_without_python(locale="es")
    page.locator("#banner button").click()
    expect(page.locator('[data-key="ñ"]')).to_be_visible()
    expect(page.locator("#banner button")).to_have_count(0)


@pytest.mark.long
def test_a_chosen_language_keeps_the_game_is_fetched_alone_and_works_offline(open_page, own_site):
    page = open_page("#v=1&rows=slate:00100", url=own_site.url, service_workers="allow")
    page.locator('body[data-offline="ready"]').wait_for(timeout=PATIENCE_MS)
    page.locator("#menu").click()
    page.locator(".menu-item").first.click()
    page.get_by_label("Language of this page").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    stored = page.evaluate(STORED_FILES)
    assert re.findall(r"locale/(\w+)", " ".join(stored)) == ["fr"]
    own_site.stop()
    page.reload()
    expect(page.locator("#show-words")).to_have_text(said("fr", "Words"))
    assert rows_on(page) == ["slate:00100"]


def test_a_language_that_is_out_of_reach_leaves_the_page_in_english(open_page, problems):
    problems.allow("locale/fr.json")
    page = open_page(
        ready=False, locale="fr", before=lambda page: page.route("**/locale/*", lambda route: route.abort())
    )
    expect(page.locator("#show-words")).to_have_text("Words")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_english_words_have_no_dotted_capital_on_the_turkish_page(open_without_python):
    page = open_without_python(locale="tr")
    page.keyboard.type("light")
    expect(page.locator('[data-row="0"][data-col="1"]')).to_have_text("I", use_inner_text=True)
    assert "İ" not in page.locator("#keyboard").inner_text()
