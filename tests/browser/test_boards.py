"""Several boards on a phone: all in sight or in summary, picking colours, and pictures."""

import random
import re

import pytest
from playwright.sync_api import expect

import tilewise
from tests.browser.playing import address_of, assert_accessible, enter, rows_on, tile
from tests.browser.test_picture import give
from tests.formats.picture.boards import saved, scene
from tools.bench.taps import SMALL_PHONE, colour_row
from tools.browser import wait_until_ready
from tools.screenshots.drawing import draw_boards

ENTROPY = "#v=1&list=original&strategy=entropy"
ANSWERS = random.Random(1).sample(tilewise.new_game("original").candidates, 8)


def in_hand(page):
    return page.locator("#picker .in-hand > b")


def test_quordle_has_every_board_in_sight_and_a_row_takes_few_taps(show, tmp_path):
    # Every tap asks for new advice, which this test never reads, so it takes the quickest strategy.
    page = show("#game=quordle&list=original&strategy=letters")
    page.set_viewport_size(SMALL_PHONE)
    game, taps = tilewise.play(tilewise.new_game("original", boards=4), ANSWERS[:4], opener="soare"), []
    for number, row in enumerate(game.rows):
        enter(page, row.guess)
        for board in (board for board, pattern in enumerate(row.patterns) if pattern):
            expect(tile(page, number, 4, board)).to_be_in_viewport(ratio=0.9)
        page.locator("#picker .choices button").first.wait_for()
        page.screenshot(path=tmp_path / f"{number}.png")
        taps.append(colour_row(page, row))
    assert f"rows={','.join(map(str, game.rows))}&" in address_of(page)
    assert "pool=everyday" in address_of(page)
    assert sum(taps) <= 5 * len(taps)


def test_forced_colours_are_filled_in_and_shown_before_they_count(show):
    game = (
        tilewise.new_game("original", boards=2)
        .play("soare", "light", "crane")
        .play("clint", "light", "crane")
    )
    page = show(f"{ENTROPY}&boards=2&rows={','.join(map(str, game.rows))}")
    expect(page.locator(".best .why")).to_contain_text("Certain for board")
    enter(page, "crane")
    expect(page.locator("[data-forced]")).to_have_count(2)
    expect(page.locator(".line.unconfirmed")).to_have_count(2)
    expect(page.locator(".board.solved")).to_have_count(0)
    assert_accessible(page)
    page.locator('[data-forced="1"]').click()
    expect(in_hand(page)).to_have_text("2")
    page.locator('[data-pattern="22222"]').click()
    page.locator("#confirm-forced").click()
    enter(page, "night")
    expect(tile(page, 3, 1)).to_have_attribute("data-state", "correct")


def test_right_as_shown_confirms_only_the_board_in_hand(show):
    page = show(f"{ENTROPY}&boards=4&hints=1&guesses=1")
    page.set_viewport_size({"width": 1200, "height": 800})
    enter(page, "soare")
    page.get_by_role("button", name="Right as shown").click()
    expect(in_hand(page)).to_have_text("2")
    expect(page.locator(".line.unconfirmed")).to_have_count(3)
    assert not page.locator("[data-pattern]").count()


def test_four_quick_taps_go_four_boards_on_and_typing_on_names_the_rest(show, tmp_path):
    page = show("#v=1&strategy=letters&list=open&boards=8&length=8&top-n=900")
    page.set_viewport_size(SMALL_PHONE)
    enter(page, "notebook")
    size = page.locator("#picker .mini-tile").first.evaluate(
        "tile => parseFloat(getComputedStyle(tile).fontSize)"
    )
    assert size >= 12
    page.screenshot(path=tmp_path / "long-words.png")
    page.get_by_role("button", name="Next board").click(click_count=4)
    expect(in_hand(page)).to_have_text("5")
    enter(page, "children")
    expect(page.locator("#notices")).to_contain_text("You did not colour NOTEBOOK on boards 5, 6, 7 and 8.")


@pytest.mark.long
def test_keys_colour_a_board_and_enter_moves_on_and_undo_comes_back(show):
    page = show(f"{ENTROPY}&boards=4")
    page.keyboard.type("soare\n2\n\n33\n")
    assert [rows_on(page, board)[0][6:] for board in range(3)] == ["01000", "00000", "00200"]
    expect(in_hand(page)).to_have_text("4")
    for _ in range(2):
        page.keyboard.press("ControlOrMeta+z")
    expect(in_hand(page)).to_have_text("3")
    wait_until_ready(page)
    assert_accessible(page)


def test_each_of_32_boards_has_a_summary_in_sight_and_a_swipe_chooses_one(show):
    page = show(f"{ENTROPY}&boards=32&rows=soare:22222/20202/" + "/".join(["01102"] * 30))
    page.set_viewport_size(SMALL_PHONE)
    for name in ("Show board 1: Solved in 1", "Show board 3: [0-9]+ words", "Show board 32"):
        expect(page.get_by_role("button", name=re.compile(name))).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Show board 32").click()
    expect(tile(page, 0, 0, board=31)).to_be_in_viewport(ratio=1)
    page.locator("#boards").evaluate("boards => boards.scrollBy(-boards.clientWidth, 0)")
    expect(page.locator("#overview [aria-current] small")).to_have_text("31")


def test_a_lost_game_names_the_answer_of_each_open_board(show):
    page = show(f"{ENTROPY}&boards=2&guesses=2&rows=soare:00000/00212,clint:01102/20020")
    expect(page.locator("#message")).to_contain_text(re.compile("Board 1 was .*LIGHT. Board 2 was CRANE."))
    expect(page.locator("#banner")).not_to_contain_text("Type")


def test_a_second_picture_adds_the_other_boards(show):
    page = show(f"{ENTROPY}&boards=4")
    for half, then in (("01000/00100", "2 boards to go"), ("20000/00001", "Guess 2 of 9")):
        give(
            page,
            saved(draw_boards(scene([f"soare:{half}"], theme="light boards", tile=30, stretch=1.6), 2, 3)),
        )
        expect(page.locator("#banner")).to_contain_text(then)
    assert "rows=soare:01000/00100/20000/00001&" in address_of(page)
