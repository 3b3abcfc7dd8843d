"""Several boards on a phone: one in hand, the overview, picking colours, and pictures."""

import random

from playwright.sync_api import expect

import tilewise
from tests.browser.playing import address_of, assert_accessible, enter, rows_on, tile
from tests.browser.test_picture import give
from tests.formats.picture.boards import saved, scene
from tools.browser import wait_until_ready
from tools.screenshots.drawing import draw_boards

ENTROPY = "#v=1&list=original&strategy=entropy"
ANSWERS = random.Random(1).sample(tilewise.new_game("original").candidates, 8)


def in_hand(page):
    return page.locator("#overview [aria-current]")


def colour_board(page, row, board, pattern):
    """Pick the pattern if it is on offer, and tap a tile while it is not. Return the number of taps."""
    expect(in_hand(page)).to_have_text(str(board + 1))
    expect(tile(page, row, 4, board)).to_be_in_viewport(ratio=0.9)
    choice, taps = page.locator(f'[data-pattern="{pattern}"]'), 1
    while not choice.count():
        shown = rows_on(page, board)[row].split(":")[1]
        wrong = [col for col in range(5) if shown[col] != pattern[col]]
        if not wrong:
            page.locator("#picker > .primary:visible").click()
            return taps
        tile(page, row, min(wrong, key=lambda col: shown[col]), board).click()
        taps += 1
    choice.click()
    return taps


def test_three_rows_of_octordle_take_fewer_taps_than_their_tiles_would(show):
    # Every tap asks for new advice, which this test never reads, so it takes the quickest strategy.
    page = show("#v=1&list=original&strategy=letters&boards=8")
    game, taps = tilewise.new_game("original", boards=8), 0
    for row, guess in enumerate(["soare", "clint", "dumpy"]):
        game = game.play(guess, *ANSWERS)
        enter(page, guess)
        expect(page.locator("#banner")).to_contain_text(f"Guess {row + 1} of 13")
        expect(page.locator("[data-pattern]").first).to_be_visible()
        taps += sum(colour_board(page, row, *each) for each in enumerate(game.rows[row].patterns))
    wait_until_ready(page)
    assert f"rows={','.join(map(str, game.rows))}&" in address_of(page)
    # Tile by tile, these rows take 50.
    assert taps == 37
    expect(page.locator("#picker")).to_be_hidden()
    expect(page.locator("#banner")).to_contain_text("Guess 4 of 13")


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


def test_the_overview_and_a_swipe_choose_among_32_boards(show):
    page = show(f"{ENTROPY}&boards=32&rows=soare:22222/" + "/".join(["01102"] * 31))
    expect(page.get_by_role("button", name="Show board 1: Solved in 1")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Show board 32").click()
    expect(tile(page, 0, 0, board=31)).to_be_in_viewport(ratio=1)
    page.locator("#boards").evaluate("boards => boards.scrollBy(-boards.clientWidth, 0)")
    expect(in_hand(page)).to_have_text("31")


def test_hints_only_offers_no_colours(show):
    page = show(f"{ENTROPY}&boards=2&hints=1")
    enter(page, "soare")
    page.get_by_role("button", name="Next board").click()
    expect(in_hand(page)).to_have_text("2")
    assert not page.locator("[data-pattern]").count()


def test_a_second_picture_adds_the_other_boards(show):
    page = show(f"{ENTROPY}&boards=4")
    for half, then in (("01000/00100", "2 boards to go"), ("20000/00001", "Guess 2 of 9")):
        give(
            page,
            saved(draw_boards(scene([f"soare:{half}"], theme="light boards", tile=30, stretch=1.6), 2, 3)),
        )
        expect(page.locator("#banner")).to_contain_text(then)
    assert "rows=soare:01000/00100/20000/00001&" in address_of(page)
