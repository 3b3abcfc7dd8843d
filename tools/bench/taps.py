"""The taps that colouring a row takes on a phone, over seeded games of several boards on the real page."""

import statistics
from collections.abc import Iterator, Sequence

from playwright.sync_api import Page

import tilewise
from tilewise.coach.practice import pick_answers
from tilewise.game.rows import Row
from tools.benchmarks import print_table
from tools.browser import chromium, served_site, wait_until_ready

GAMES = {"quordle": 12, "octordle": 2}
"""How many games of each are played."""
SMALL_PHONE = {"width": 360, "height": 600}

_READ_PICKER = """() => {
    const all = (selector) => [...document.querySelectorAll(`#picker ${selector}`)];
    const states = ["absent", "present", "correct"];
    return {
        board: all(".in-hand > b").map((number) => number.textContent - 1)[0],
        shown: all(".tile").map((tile) => states.indexOf(tile.dataset.state)).join(""),
        choices: all("[data-pattern]").map((choice) => choice.dataset.pattern),
        forced: all("[data-forced]").length,
    };
}"""


def main() -> None:
    """Print one row a game. The guesses are the solver's everyday words, and the player never slips."""
    with served_site() as server, chromium(light=True) as browser:
        page = browser.new_page(viewport=SMALL_PHONE, service_workers="block")  # type: ignore[arg-type]
        page.goto(server.url)
        rows = [_figures(page, name, games) for name, games in GAMES.items()]
    print_table(["game", "games", "rows", "taps a row", "most", "tile by tile"], rows)


def _figures(page: Page, name: str, games: int) -> list[object]:
    played = [each for seed in range(games) for each in _play(page, name, seed)]
    taps, by_tile = [count for count, _ in played], [count for _, count in played]
    return [
        name,
        games,
        len(taps),
        f"{statistics.mean(taps):.2f}",
        max(taps),
        f"{statistics.mean(by_tile):.2f}",
    ]


def _play(page: Page, name: str, seed: int) -> Iterator[tuple[int, int]]:
    """Yield each row's taps, and those that turning each tile from grey would take."""
    start = tilewise.new_game(game=name)
    game = tilewise.play(start, pick_answers(start, seed), pool="everyday")
    # Each tap asks for new advice, which nobody reads here, so the page gets the quickest strategy.
    page.evaluate("link => { location.hash = link; }", f"#game={name}&strategy=letters&date={seed}")
    page.wait_for_selector(".tile[data-state]", state="detached")
    for row in game.rows:
        wait_until_ready(page)
        page.keyboard.type(row.guess + "\n")
        yield colour_row(page, row), sum(map(int, "".join(row.patterns)))


def colour_row(page: Page, row: Row) -> int:
    """Colour the row that was just entered on every board, and return the number of taps."""
    # A last word whose greens were all known wins as it is entered.
    page.wait_for_selector("#picker .choices button, #advice[data-solved]")
    taps = 0
    while page.locator("#picker").is_visible():
        page.locator(f"#picker {_next_tap(page, row.patterns)}").dispatch_event("click")
        taps += 1
    return taps


def _next_tap(page: Page, patterns: Sequence[str]) -> str:
    """Pick the board's pattern if it is on offer, and turn a tile while it is not."""
    picker = page.evaluate(_READ_PICKER)
    if picker["forced"]:
        return ".button"
    wanted, shown = patterns[picker["board"]], picker["shown"]
    if wanted in picker["choices"]:
        return f'[data-pattern="{wanted}"]'
    wrong = [col for col, colour in enumerate(wanted) if shown[col] != colour]
    return f".tile:nth-child({min(wrong, key=shown.__getitem__) + 1})" if wrong else ".button"
