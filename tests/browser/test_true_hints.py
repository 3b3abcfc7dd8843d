"""Hints that follow the day's sealed word. The word here is made up."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.hinting import LADDER, follow, press, shows, take_hint
from tests.browser.playing import assert_accessible, enter, open_tab, rows_on, tile
from tilewise.formats.sealed_words import format_sealed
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


def meanings(page):
    return page.locator(f"{LADDER} [data-meaning]")


def test_one_tap_makes_hints_true_and_the_word_stays_out_of_sight(show):
    page = show("#v=1&rows=crane:00000&hints=1")
    expect(page.locator(f"{LADDER} .hints-more")).to_be_hidden()
    press(page, "Base hints on today’s word")
    press(page, "Colour my rows too")
    enter(page, "moist")
    enter(page, "bulky")
    expect(page.locator("#banner")).to_contain_text("Coloured from today’s word")
    assert rows_on(page) == ["crane:00000", "moist:00000", "bulky:02002"]
    assert [take_hint(page) for _ in range(2)][1] == "The word has a repeated letter."
    assert not shows(page, "noun")
    press(page, "A clue to the meaning")
    expect(meanings(page)).to_have_text(["It can be a noun."])
    press(page, "What it means")
    expect(meanings(page).last).to_have_text("As a noun: a young dog.")
    assert_accessible(page)
    assert not leaks(page)

    press(page, "Words")
    wait_until_ready(page)
    enter(page, WORD)
    press(page, "Review")
    expect(page.get_by_role("dialog")).to_contain_text("Skill")
    sent = page.evaluate("requests")
    told = {json.loads(each)["command"] for each in sent if f'"{WORD}"' in each}
    assert told == {"hints.colour", "hints.ladder", "hints.meaning"}
    assert any(json.loads(each)["command"] == "game.suggest" for each in sent if each)


def test_rows_of_another_puzzle_are_told_so(show):
    page = show("#v=1&rows=crane:00100&hints=1")
    press(page, "Base hints on today’s word")
    expect(page.locator("#banner")).to_contain_text("CRANE’s colours don’t fit today’s word")
    press(page, "Check")
    press(page, "Correct my colours")
    expect(page.locator("#banner")).not_to_contain_text("don’t fit")
    assert rows_on(page) == ["crane:00000"]
    tile(page, 0, 0).click()
    press(page, "Check")
    press(page, "It is another puzzle")
    assert "still fit" in take_hint(page)
    expect(page.locator(f"{LADDER} .hints-more")).to_be_hidden()
    assert not leaks(page)


def test_an_archive_puzzle_has_its_own_word_and_a_missing_day_has_none(show):
    page = show("#v=1&date=2021-06-19&hints=1")
    press(page, "Base hints on this puzzle’s word")
    press(page, "A clue to the meaning")
    press(page, "What it means")
    expect(meanings(page).last).to_contain_text("tobacco")
    show("#v=1&date=2089-12-31&hints=1")
    expect(page.locator(LADDER)).to_contain_text("these hints go by the odds")
    take_hint(page)
    press(page, "All hints")
    page.get_by_label("Colour my rows").check()
    press(page, "Close")
    enter(page, "crane")
    expect(page.locator("#banner")).to_contain_text("please tap the tiles")


def test_a_word_that_comes_late_does_not_turn_the_last_hint_into_the_answer(show, monkeypatch):
    late = "#v=1&rows=soare:00000,clint:01102&date=2089-12-30&hints=1"
    page = show("#v=1&hints=1")
    press(page, "Base hints on today’s word")
    show(late)
    while "LIMIT" not in take_hint(page):
        pass
    monkeypatch.setitem(SEALED, date(2089, 12, 30), "limit")
    show("#v=1&hints=1")
    show(late)
    expect(page.locator(LADDER)).to_contain_text("Every hint is true")
    assert "still fit" in take_hint(page)
    assert not shows(page, "limit")


def test_a_senders_clue_travels_as_text_and_waits_for_a_tap(show):
    page = show("#v=1&rows=light:22222")
    sheet = open_tab(page, "Share", "A link")
    sheet.get_by_label("A clue of your own").fill("Lighter")
    expect(sheet).to_contain_text("may give the word away")
    sheet.get_by_label("A clue of your own").fill("Not <b>Heavy</b>")
    follow(page, sheet.get_by_label("The link").input_value(), "Start")
    assert not shows(page, "heavy")
    press(page, "Your friend’s clue")
    expect(meanings(page)).to_have_text(["Your friend says: “Not <b>Heavy</b>”"])


def test_a_word_that_is_off_the_list_still_gets_hints_and_no_repair(show, monkeypatch):
    monkeypatch.setitem(SEALED, date(2089, 12, 29), "mounk")
    page = show("#v=1&hints=1")
    press(page, "Base hints on today’s word")
    show("#v=1&rows=mount:22220,mound:22220&date=2089-12-29&hints=1")
    expect(page.locator(LADDER)).to_contain_text("Every hint is true")
    take_hint(page)
    press(page, "Words")
    expect(page.locator("#message")).to_contain_text("Your colours are right")
    expect(page.locator("#slot-repair")).to_be_empty()


def test_a_phone_keeps_six_rows_in_view_and_a_notice_covers_none_in_use(show):
    page = show("#v=1&rows=crane:00000&hints=1")
    size = page.viewport_size
    page.set_viewport_size({"width": 390, "height": 660})
    press(page, "Base hints on today’s word")
    expect(page.locator(f"{LADDER} .hints-more")).to_be_visible()
    page.evaluate("() => new Promise(requestAnimationFrame)")
    first, last = (tile(page, row, 0).bounding_box() for row in (0, 5))
    notices, banner = (page.locator(name).bounding_box() for name in ("#notices", "#banner"))
    page.set_viewport_size(size)
    assert first["y"] + first["height"] <= notices["y"]
    assert last["y"] + last["height"] <= banner["y"] + 1


def test_after_midnight_an_open_game_no_longer_has_todays_word(show):
    page = show("#v=1&hints=1")
    press(page, "Base hints on today’s word")
    enter(page, "crane")
    expect(page.locator(LADDER)).to_contain_text("true of today’s word")
    page.clock.set_fixed_time(datetime(DAY.year, DAY.month, DAY.day + 1, 8, tzinfo=UTC))
    try:
        page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(LADDER)).to_contain_text("true of this puzzle’s word")
    finally:
        page.clock.set_fixed_time(datetime(DAY.year, DAY.month, DAY.day, 12, tzinfo=UTC))
