"""A seeded random walk on the real page. `tests/js/walk.test.js` is the long one, on the model alone."""

import random
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.playing import counted, open_menu_item, rows_on, tile

WORDS = ("soare", "clint", "light", "limit", "crane")
STORED_ROWS = """() => Object.keys(localStorage).filter((key) => key.startsWith("tilewise.game."))
    .map((key) => [key, JSON.parse(localStorage[key]).value.rows ?? []])"""


class Player:
    """Plays at random, and remembers what the page must show."""

    def __init__(self, page, url):
        self.page, self.url, self.random = page, url, random.Random(11)
        self.now, self.hints, self.hard, self.wins = datetime(2026, 3, 1, 9), False, False, set()  # noqa: DTZ001

    def type(self):
        self.undoably(lambda: self.page.keyboard.type(self.random.choice(WORDS) + "\n"))

    def tap(self):
        if rows := rows_on(self.page):
            self.undoably(tile(self.page, len(rows) - 1, self.random.randrange(5)).click)

    def win(self):
        if rows_on(self.page) and not self.page.locator("#banner.warn").count():
            self.undoably(self.page.get_by_role("button", name="is all green").click)
            self.wins.add((self.now, *rows_on(self.page)))
            self.page.locator("#new-game").click()

    def undoably(self, move):
        before = rows_on(self.page)
        move()
        after = rows_on(self.page)
        self.page.keyboard.press("Control+z")
        assert rows_on(self.page) == before
        self.page.keyboard.press("Control+Shift+z")
        assert rows_on(self.page) == after != before

    def switch(self):
        self.hints = not self.hints
        self.page.locator("#show-hints" if self.hints else "#show-words").click()

    def settings_and_back(self):
        self.hard, before = not self.hard, rows_on(self.page)
        open_menu_item(self.page, "Settings").get_by_label("Hard mode", exact=True).set_checked(self.hard)
        self.page.go_back()
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        assert rows_on(self.page) == before

    def reload(self):
        before = rows_on(self.page)
        self.page.reload()
        assert rows_on(self.page) == before

    def tomorrow(self):
        self.now += timedelta(days=1)
        self.page.clock.set_fixed_time(self.now)
        self.page.goto(self.url)
        assert rows_on(self.page) == []


@pytest.mark.long
def test_a_week_of_random_play_loses_nothing(open_without_python, site):
    page = open_without_python()
    player = Player(page, site.url)
    page.route("**/book/*", lambda route: route.fulfill(body="null"))
    moves = [
        player.type,
        player.type,
        player.tap,
        player.win,
        player.switch,
        player.settings_and_back,
        player.reload,
    ]
    for _day in range(7):
        player.tomorrow()
        for move in [player.type, *player.random.choices(moves, k=4)]:
            before = dict(page.evaluate(STORED_ROWS))
            move()
            after = dict(page.evaluate(STORED_ROWS))
            assert all(len(after.get(key, [])) >= len(rows) for key, rows in before.items())
            assert ("hints=1" in page.url, "hard=1" in page.url) == (player.hints, player.hard)
    assert counted(page) == [str(len(player.wins)), "100%"]
