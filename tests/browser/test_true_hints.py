"""Hints that follow the day's sealed word. The word here is made up."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.hinting import HINTS, card, hints_in, press, shows, take_hint
from tests.browser.playing import assert_accessible, enter, rows_on, tile
from tilewise.formats.sealed_words import format_sealed
from tilewise.words.clues import clue_for
from tools.browser import wait_until_ready

DAY, WORD = date(2090, 1, 1), "puppy"
SEALED = {DAY: WORD}
RECORD_REQUESTS = """window.requests = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        requests.push(message.request ?? "");
        return post.call(this, message, ...rest);
    };"""


@pytest.fixture(scope="module")
def shared_page(new_context, site):
    with new_context(timezone_id="UTC") as context:
        context.add_init_script(RECORD_REQUESTS)
        context.route("**/sealed.json", lambda route: route.fulfill(body=format_sealed(SEALED)))
        page = context.new_page()
        page.clock.set_fixed_time(datetime(DAY.year, DAY.month, DAY.day, 12, tzinfo=UTC))
        page.goto(site.url)
        wait_until_ready(page)
        yield page


def leaks(page):
    kept = page.evaluate("() => JSON.stringify([{...localStorage}, {...sessionStorage}, history.state])")
    return shows(page, WORD) or WORD in kept


def test_two_taps_give_a_true_hint_with_no_rows_and_nothing_else_is_in_the_page(show):
    page = show()
    press(page, "Hints")
    expect(page.locator(HINTS)).to_contain_text("Wordle 25,033")
    assert take_hint(page, "last") == "The word ends with Y."
    assert not shows(page, "starts with", "has a repeated", clue_for(WORD).rstrip("."))
    assert take_hint(page, "meaning") == clue_for(WORD)
    card(page, "answer").click()
    press(page, "Keep trying")
    assert len(hints_in(page)) == 2
    assert not leaks(page)
    assert_accessible(page)
    card(page, "answer").click()
    press(page, "Show the answer")
    expect(page.locator(HINTS)).to_contain_text("The answer is PUPPY.")
    enter(page, WORD, "22222")
    expect(page.locator(HINTS)).to_be_empty()


def test_rows_are_coloured_after_one_yes_and_the_word_reaches_only_hints(show):
    page = show("#v=1&hints=1")
    page.evaluate("requests.length = 0")
    enter(page, "moist")
    press(page, "Colour them")
    enter(page, "bulky")
    expect(tile(page, 1, 1)).to_have_attribute("data-state", "correct")
    assert rows_on(page) == ["moist:00000", "bulky:02002"]
    assert take_hint(page, "nudge") == "The word has a repeated letter."
    press(page, "All hints")
    expect(card(page, "last", "dialog")).to_contain_text("in your rows")
    expect(card(page, "repeats", "dialog")).to_contain_text("in your hints")
    page.keyboard.press("Escape")
    press(page, "Words")
    wait_until_ready(page)
    assert any('"game.suggest"' in each for each in page.evaluate("requests"))
    told = {json.loads(each)["command"] for each in page.evaluate("requests") if f'["{WORD}"]' in each}
    assert told == {"hints.colour", "hints.cards"}


def test_a_no_to_colouring_is_remembered(show):
    page = show("#v=1&hints=1")
    enter(page, "bulky")
    press(page, "No thanks")
    enter(page, "muddy")
    expect(page.locator(".hints-offer")).to_have_count(0)
    assert rows_on(page) == ["bulky:00000", "muddy:00000"]


def test_one_tap_says_that_the_word_is_another_sites(show):
    page = show("#v=1&rows=crane:00000&hints=1")
    take_hint(page, "first")
    press(page, "I play another site")
    expect(page.locator(HINTS)).to_contain_text("Hints go by your rows")
    assert (hints_in(page), card(page, "answer").count()) == ([], 0)
    press(page, "It is Wordle 25,033")
    expect(page.locator(HINTS)).to_contain_text("The word starts with P.")


def test_rows_of_another_puzzle_are_told_so(show):
    page = show("#v=1&rows=crane:00100&hints=1")
    expect(page.locator(HINTS)).to_contain_text("CRANE’s colours don’t fit Wordle 25,033")
    press(page, "Correct my colours")
    expect(card(page, "first")).to_be_visible()
    assert rows_on(page) == ["crane:00000"]
    tile(page, 0, 0).click()
    expect(page.locator(HINTS)).to_contain_text("don’t fit")
    press(page, "I play another site")
    assert "fit" in take_hint(page, "count")
    assert not leaks(page)


def test_an_archive_puzzle_has_its_own_word_and_a_missing_day_has_none(show):
    page = show("#v=1&date=2021-06-19&hints=1")
    assert take_hint(page, "meaning") == clue_for("cigar")
    enter(page, "crane")
    press(page, "Colour them")
    show("#v=1&date=2089-12-31&hints=1")
    expect(page.locator(HINTS)).to_contain_text("doesn’t have the word of Wordle 25,032")
    assert take_hint(page, "guess").startswith("Play ")
    enter(page, "crane")
    expect(page.locator("#banner")).to_contain_text("please tap the tiles")


def test_a_word_that_comes_late_does_not_turn_the_last_hint_into_the_answer(show, monkeypatch):
    late = "#v=1&rows=soare:00000,clint:01102&date=2089-12-30&hints=1"
    page = show(late)
    card(page, "likely").click()
    press(page, "Show them")
    expect(page.locator(HINTS)).to_contain_text("LIMIT")
    monkeypatch.setitem(SEALED, date(2089, 12, 30), "limit")
    page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(page.locator(HINTS)).to_contain_text("Hints for Wordle 25,031")
    assert take_hint(page, "vowels").startswith("The word has 2 vowels.")
    assert not shows(page, "limit")


def test_a_word_that_is_off_the_list_still_gets_hints_and_no_repair(show, monkeypatch):
    monkeypatch.setitem(SEALED, date(2089, 12, 29), "mounk")
    page = show("#v=1&rows=mount:22220,mound:22220&date=2089-12-29&hints=1")
    assert "K" in take_hint(page, "nudge")
    press(page, "Words")
    expect(page.locator("#message")).to_contain_text("Your colours are right")
    expect(page.locator("#slot-repair")).to_be_empty()


def test_a_phone_keeps_six_rows_in_view_beside_a_hint(show):
    page = show("#v=1&rows=crane:00000&hints=1")
    take_hint(page, "meaning")
    for row in 0, 5:
        expect(tile(page, row, 0)).to_be_in_viewport(ratio=0.9)


def test_after_midnight_an_open_game_keeps_its_own_puzzles_hints(show, monkeypatch):
    monkeypatch.setitem(SEALED, date(2090, 1, 2), "light")
    page = show("#v=1&hints=1")
    enter(page, "crane")
    press(page, "Colour them")
    page.clock.set_fixed_time(datetime(DAY.year, DAY.month, DAY.day + 1, 8, tzinfo=UTC))
    try:
        page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
        assert take_hint(page, "first") == "The word starts with P."
    finally:
        page.clock.set_fixed_time(datetime(DAY.year, DAY.month, DAY.day, 12, tzinfo=UTC))
