"""A player colours a first row, beside the last release: the wait after the last tap, and whether the advice holds.

It takes four minutes.
"""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from tools.bench._beside import RELEASE, both_sites, peoples_first_rows, spread
from tools.benchmarks import print_table
from tools.browser import chromium, wait_until_ready

ROWS = 30
MS_A_TAP = 400
_COLOUR = """async ([pattern, msATap]) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    for (const [col, taps] of [...pattern].entries())
        for (let tap = 0; tap < taps; tap++) {
            await pause(msATap);
            document.querySelector(`[data-row="0"][data-col="${col}"]`).click();
        }
    const [start, words] = [performance.now(), new Set()];
    let first;
    do {
        await pause(2);
        const list = document.querySelector("#suggestions");
        const word = list?.ariaBusy === "false" && list.querySelector("[data-word]")?.dataset.word;
        if (word) first ??= performance.now() - start;
        if (word) words.add(word);
    } while (first === undefined || document.body.dataset.solver !== "ready");
    return { first, settled: performance.now() - start, changed: words.size > 1 };
}"""


def main() -> None:
    """Print the figures of both sites side by side."""
    with both_sites() as urls, chromium() as browser:
        pages = [
            browser.new_page(viewport={"width": 390, "height": 660}, service_workers="block") for _ in urls
        ]
        for page, url in zip(pages, urls, strict=True):
            page.goto(f"{url}#v=1&rows=cloud:01000")
            wait_until_ready(page)
        print_table(["after the last tap", "now", RELEASE], list(_figures(pages)))


def _figures(pages: list[Page]) -> Iterator[list[str]]:
    rows = [row for row in dict.fromkeys(peoples_first_rows(3 * ROWS)) if not row.endswith("00000")][:ROWS]
    for hard, mode in ((0, ""), (1, ", hard mode")):
        sides = list(zip(*([_colour(page, row, hard) for page in pages] for row in rows), strict=True))
        yield [f"first advice{mode}", *(spread([each["first"] for each in side]) for side in sides)]
        yield [f"settled{mode}", *(spread([each["settled"] for each in side]) for side in sides)]
        changes = (f"{sum(each['changed'] for each in side)} of {len(side)}" for side in sides)
        yield [f"the advised word changed once shown{mode}", *changes]


def _colour(page: Page, row: str, hard: int) -> Any:
    word, pattern = row.split(":")
    link = f"#v=1&rows={word}:00000&hard={hard}"
    page.evaluate("(link) => { location.hash = link; return new Promise(requestAnimationFrame); }", link)
    wait_until_ready(page)
    return page.evaluate(_COLOUR, [pattern, MS_A_TAP])
