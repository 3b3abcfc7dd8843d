"""A 1170 x 2532 screenshot in the real page: from dropping the file until the board is filled."""

import base64
import io
from statistics import median

from PIL import Image

from tilewise.game.rows import parse_rows
from tools.benchmarks import print_table
from tools.browser import chromium, served_site, wait_until_ready
from tools.screenshots.drawing import THEMES, Scene, draw

_SIZE = (1170, 2532)
_ROWS = "saber:02000 valid:02000 taunt:02000 wacky:02010 kappa:22000 kazoo:22222"
_REPEATS = 7
_DROP = """async ([base64, tiles]) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], "board.png", { type: "image/png" }));
    const start = performance.now();
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    while (document.querySelectorAll("[data-row][data-state]").length < tiles) {
        if (performance.now() - start > 60000) throw new Error("The board was not filled.");
        await new Promise((done) => setTimeout(done, 4));
    }
    return performance.now() - start;
}"""


def _phone_screenshot() -> str:
    screen, file = Image.new("RGB", _SIZE, THEMES["dark"].page), io.BytesIO()
    screen.paste(draw(Scene(parse_rows([_ROWS]), tile=186, margin=0.43, key_width=0.52)), (0, 200))
    screen.save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


def main() -> None:
    """Time the first picture, which also loads the reader, and later ones."""
    picture, times = _phone_screenshot(), []
    with served_site() as site, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.goto(site.url + "#v=1")
        for _ in range(1 + _REPEATS):
            wait_until_ready(page)
            times.append(page.evaluate(_DROP, [picture, 30]))
            page.wait_for_url(f"**rows={_ROWS.replace(' ', ',')}*")
            page.click("#new-game")
    rows = [
        ["the first, with loading the reader", times[0]],
        [f"median of {_REPEATS} more", median(times[1:])],
    ]
    print_table(["1170 x 2532 picture", "time"], [[name, f"{ms:.0f} ms"] for name, ms in rows])
