"""The main job: type a row, colour it, and get the next guess."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import address_of, colour, enter, rows_on, tile, words_in
from tools.browser import wait_until_ready

ENTROPY = "#v=1&list=original&strategy=entropy"
SIX_MISSES = ",".join(f"{letter}atch:02222" for letter in "bchlmp")


def test_two_rows_leave_light_and_limit(show):
    page = show(ENTROPY)
    enter(page, "soare")
    expect(page.locator("#count")).to_have_attribute("data-count", "183")
    best = page.locator("#suggestions [data-word]").first
    expect(best).to_have_attribute("data-word", "clint")
    expect(best).to_contain_text("5.51 bits")
    assert len(words_in(page, "#candidates")) == 183

    best.click()
    colour(page, 1, "01102")
    wait_until_ready(page)
    assert words_in(page, "#candidates") == ["light", "limit"]
    expect(best).to_contain_text("Wins now 50% of the time")
    assert address_of(page).endswith("#v=1&rows=soare:00000,clint:01102&list=original&strategy=entropy")


def test_a_tile_turns_grey_yellow_green_grey_in_any_row(show):
    page = show(f"{ENTROPY}&rows=soare:00000,clint:00000")
    for state in ("present", "correct", "absent"):
        tile(page, 0, 2).click()
        expect(tile(page, 0, 2)).to_have_attribute("data-state", state)


def test_known_greens_are_filled_in_and_enter_does_not_press_a_clicked_tile(show):
    page = show(ENTROPY)
    enter(page, "clint", "01102")
    page.keyboard.press("Enter")
    enter(page, "LIGHT")
    assert rows_on(page) == ["clint:01102", "light:00002"]


def test_the_keys_on_screen_type_one_letter_a_tap(show):
    page = show(ENTROPY)
    for key in [*"sox", "Backspace", *"are", "Enter"]:
        page.locator(f'[data-key="{key}"]').click()
    assert rows_on(page) == ["soare:00000"]
    expect(page.locator('[data-key="s"]')).to_have_attribute("data-known", "absent")


def test_a_short_word_is_kept_to_be_finished(show):
    page = show(ENTROPY)
    page.keyboard.type("soa\n")
    expect(page.locator("#notices")).to_have_text("Not enough letters")
    page.keyboard.type("rexx\n")
    assert rows_on(page) == ["soare:00000"]


def test_undo_takes_back_a_new_game_and_then_a_row(show):
    page = show(f"{ENTROPY}&rows=soare:00000,clint:01102")
    page.get_by_role("button", name="New game").click()
    assert rows_on(page) == []
    page.get_by_role("button", name="Undo").click()
    assert rows_on(page) == ["soare:00000", "clint:01102"]
    page.keyboard.press("Control+z")
    assert rows_on(page) == ["soare:00000"]


def test_editing_rows_keeps_their_colours(show):
    page = show(f"{ENTROPY}&rows=soare:00000,flint:01102,dumpy:00000")
    page.get_by_role("button", name="Edit row 2").click()
    page.get_by_label("Word of row 2").fill(" CLINT ")
    page.get_by_role("button", name="Remove row 3").click()
    page.get_by_role("button", name="Save").click()
    assert rows_on(page) == ["soare:00000", "clint:01102"]


def test_an_unknown_word_is_used_with_a_warning(show):
    page = show(ENTROPY)
    enter(page, "soarx")
    expect(page.locator("#banner")).to_contain_text("SOARX is not in the word list")
    assert not any(set(word) & set("soarx") for word in words_in(page, "#candidates"))


def test_breaking_hard_mode_gets_the_games_message(show):
    page = show(f"{ENTROPY}&hard=1&rows=tarse:02001")
    enter(page, "eight")
    expect(page.locator("#banner")).to_contain_text("2nd letter must be A")


def test_a_row_being_coloured_raises_no_alarm(open_page):
    page = open_page(f"{ENTROPY}&rows=soare:00000,clint:01102", before=lambda page: page.clock.install())
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    enter(page, "light")
    page.clock.run_for(60_000)
    expect(page.locator("#count")).to_have_attribute("data-count", "0")
    expect(page.locator("#message")).to_contain_text("Colour LIGHT")
    tile(page, 2, 0).click()
    expect(page.locator("#message")).to_contain_text("Keep tapping")
    expect(page.locator("#slot-repair")).to_be_empty()
    page.clock.run_for(5000)
    expect(page.locator("#slot-repair")).to_contain_text("LIGHT")


def test_rare_words_are_set_apart(show):
    page = show("#v=1&list=open&strategy=entropy&rows=later:02000,spink:20000,vouch:00000")
    assert "sassy" in words_in(page, "#candidates .candidates:not(.rare)")[:3]
    assert words_in(page, "#candidates .rare")


def test_a_long_list_of_candidates_comes_in_pages(show):
    page = show(f"{ENTROPY}&rows=fuzzy:00000")
    page.locator("#expand").click()
    expect(page.locator("#candidates [data-word]:visible")).to_have_count(6)
    page.locator("#candidates").get_by_role("button", name="Show all").click()
    page.locator("#candidates").get_by_role("button", name="Show more").click()
    expect(page.locator("#candidates [data-word]:visible")).to_have_count(600)
    page.locator("#candidates").get_by_role("button", name="Show fewer").click()
    page.locator("#expand").click()


def test_a_win_has_an_ending_and_takes_no_more_letters(show):
    page = show(f"{ENTROPY}&rows=soare:00000,clint:01102")
    enter(page, "light")
    page.get_by_role("button", name="All green").click()
    expect(page.locator("#headline")).to_have_text("Solved in 3")
    enter(page, "limit")
    assert (len(rows_on(page)), words_in(page, "#suggestions")) == (3, [])
    page.get_by_role("button", name="Play again").click()
    assert rows_on(page) == []


def test_a_loss_names_the_answer_and_play_can_go_on(show):
    page = show(f"{ENTROPY}&rows={SIX_MISSES}")
    expect(page.locator("#message")).to_contain_text("Out of guesses. It was WATCH.")
    enter(page, "watch", "22222")
    expect(page.locator("#message")).to_contain_text("past the game’s last guess")


def test_hints_only_keeps_every_word_out_of_the_page(show):
    page = show(f"{ENTROPY}&rows=soare:00000,clint:01102")
    expect(page.locator("#announcer")).to_contain_text("LIGHT")
    page = show(f"{ENTROPY}&rows=soare:00000,clint:01102&hints=1")
    assert page.locator("[data-word], [data-count]").count() == 0
    assert "light" not in page.locator("body").inner_html().lower()


@pytest.mark.parametrize(
    ("text", "rows"),
    [("SOARE:bbbbb\nclint:01102", ["soare:00000", "clint:01102"]), (" Crane\n", ["crane:00000"])],
)
def test_a_word_or_rows_can_be_pasted(show, text, rows):
    page = show(ENTROPY)
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")
    expect(tile(page, 0, 4)).to_have_text("e")
    page.keyboard.press("Enter")
    assert rows_on(page) == rows


def test_a_paste_past_the_limit_is_refused(show):
    page = show(f"{ENTROPY}&rows=soare:00000")
    page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "x".repeat(50_000_001));
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.get_by_role("alert").filter(has_text="over 50 MB")).to_be_visible()
    assert rows_on(page) == ["soare:00000"]


def test_the_row_past_the_limit_is_refused(show):
    page = show(f"{ENTROPY}&rows={','.join(['soare:00000'] * 50)}")
    enter(page, "clint")
    expect(page.locator("#notices")).to_contain_text("at most 50 rows")
    assert len(rows_on(page)) == 50
