"""From a click on a tile to new suggestions on screen, in Chromium, and how long the page is ever blocked."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import Page

from tilewise.game.game import Game
from tilewise.words.manifest import load_list
from tools.benchmarks import print_table
from tools.browser import chromium, served_site, wait_until_ready

RUNS = 5
STRATEGIES = ("entropy", "best")
CANDIDATES = (100, 500, 3000)
# The timer waits behind whatever else the main thread does, including layout and painting.
_CLICK = """async () => {
    const [body, list] = [document.body, document.querySelector("#suggestions")];
    const start = performance.now();
    let [last, block, first] = [start, 0, undefined];
    document.querySelector('[data-row="0"][data-col="0"]').click();
    while (first === undefined || body.dataset.solver !== "ready") {
        await new Promise((resolve) => setTimeout(resolve, 2));
        const now = performance.now();
        [block, last] = [Math.max(block, now - last), now];
        if (list.ariaBusy === "false" && list.querySelector("[data-word]")) first ??= now - start;
    }
    return { first, block, count: Number(document.querySelector("#count").dataset.count) };
}"""


def main() -> None:
    """Print a row for each strategy and size of position."""
    with served_site() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 660}, service_workers="block")
        page.goto(server.url)
        wait_until_ready(page)
        header = ["strategy", "candidates on `nyt`", "median ms", "slowest ms", "longest block, ms"]
        print_table(header, list(_rows(page)))


def _rows(page: Page) -> Iterator[list[str]]:
    game = Game(load_list("nyt"))
    # The click turns the first tile from grey to yellow.
    left = {guess: len(game.add(guess, "10000").fitting) for guess in game.words.words[::7]}
    for strategy in STRATEGIES:
        for wanted in CANDIDATES:
            distances = sorted((abs(count - wanted), guess) for guess, count in left.items())
            clicks = [
                _click(page, f"#rows={guess}:00000&strategy={strategy}") for _, guess in distances[:RUNS]
            ]
            counts, times, blocks = ([click[key] for click in clicks] for key in ("count", "first", "block"))
            figures = (f"{value:.0f}" for value in (median(times), max(times), max(blocks)))
            yield [strategy, f"{min(counts):,} to {max(counts):,}", *figures]


def _click(page: Page, link: str) -> Any:
    page.evaluate("(link) => { location.hash = link; return new Promise(requestAnimationFrame); }", link)
    wait_until_ready(page)
    return page.evaluate(_CLICK)
