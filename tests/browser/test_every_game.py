"""Each game from start to end on a small phone, with a hint, a slip, a review and a shared result.

The screenshots go to the test's temporary folder.
"""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import tilewise
from tests.browser.hinting import press
from tests.browser.playing import address_of, colour, tile
from tilewise.coach.practice import pick_answers
from tilewise.game.presets import GAMES
from tilewise.game.rows import Row
from tools.bench.taps import SMALL_PHONE, colour_row
from tools.browser import wait_until_ready

QUICK = ["quordle", "word500-standard"]


def enter_row(page, game, number):
    row = game.rows[number]
    wait_until_ready(page)
    page.keyboard.type(row.guess + "\n")
    if game.boards > 1:
        colour_row(page, row)
    elif game.rules.feedback.counted:
        for digit, counter in (("2", "correct"), ("1", "present")):
            for _ in range(row.pattern.count(digit)):
                page.locator(f".counter.{counter}").nth(number).click()
    else:
        colour(page, number, row.pattern)


def find_slip(game):
    """Return a row of the first board, and a tile whose one more tap leaves no word and can be put right."""
    for number, row in enumerate(game.rows):
        first, *others = row.patterns
        for col in [first.find("0")] if game.rules.feedback.counted else range(len(first)):
            wrong = first[:col] + str((int(first[col]) + 1) % 3) + first[col + 1 :]
            rows = (*game.rows[:number], Row(row.guess, "/".join([wrong, *others])), *game.rows[number + 1 :])
            typed = replace(game, rows=rows)
            if not len(typed.each_board[0].fitting) and not typed.each_board[0].won:
                for repair in tilewise.repair(typed).repairs:
                    if repair.game.rows == game.rows:
                        return number, col, repair.message
    return None


def a_game_with_a_slip(name):
    """Return a won game, how many of its rows come before the slip, and the slip."""
    start = tilewise.new_game("nyt" if name == "nerdle" else "original", game=name)
    for seed in range(20):
        game = tilewise.play(start, pick_answers(start, seed), pool="everyday", effort=0.02)
        so_far = len(game.each_board[0].rows) - 1 if game.boards == 1 else 2
        if so_far > 1 and (slip := find_slip(replace(game, rows=game.rows[:so_far]))):
            return game, so_far, slip
    raise AssertionError("No game has a slip that shows.")


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.long) for name in GAMES]
)
def test_a_whole_game(show, tmp_path, name):
    game, so_far, (slipped, col, fix) = a_game_with_a_slip(name)
    page = show(f"#game={name}&list={game.words.name}&strategy=entropy")
    page.set_viewport_size(SMALL_PHONE)
    page.screenshot(path=tmp_path / "1-start.png")
    enter_row(page, game, 0)
    page.locator("#show-hints").click()
    page.locator("#slot-hints [data-card]").first.click()
    expect(page.locator("#slot-hints [data-hint]").first).to_be_visible()
    page.screenshot(path=tmp_path / "2-hint.png")
    page.locator("#show-words").click()
    for number in range(1, so_far):
        enter_row(page, game, number)
    wait_until_ready(page)
    page.screenshot(path=tmp_path / "3-advice.png")

    if game.rules.feedback.counted:
        page.locator(".counter.present").nth(slipped).click()
    else:
        tile(page, slipped, col).click()
    expect(page.locator(".repair-summary")).to_be_visible()
    page.screenshot(path=tmp_path / "4-slip.png")
    if not page.get_by_role("button", name=f"Fix: {fix}").count():
        press(page, "Other fixes")
    page.get_by_role("button", name=f"Fix: {fix}").click()

    for number in range(so_far, len(game.rows)):
        enter_row(page, game, number)
    if game.win_may_be_a_lie:
        press(page, "Yes, I won")
    assert tilewise.open_link(address_of(page)).game.rows == game.rows
    expect(page.locator("#headline")).to_have_text(f"Solved in {len(game.rows)}")
    page.screenshot(path=tmp_path / "5-won.png")
    press(page, "Review")
    expect(page.locator(".review-headline")).to_contain_text(str(len(game.rows)))
    page.screenshot(path=tmp_path / "6-review.png")
    page.keyboard.press("Escape")
    press(page, "Share result")
    expect(page.locator(".share-text")).to_contain_text(GAMES[name].title)
    page.screenshot(path=tmp_path / "7-share.png")
