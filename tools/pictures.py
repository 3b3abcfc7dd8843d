"""Draw the app's icons and its preview for chat apps, and take the README's screenshot: `python -m tools.pictures`."""

import base64

from playwright.sync_api import Browser

from tools.browser import chromium, served_site, wait_until_ready
from tools.paths import WEB

SCREENSHOT = WEB.parent / "docs" / "screenshot.png"
ICON_SIZES = (192, 512)
GAME = "#v=1&rows=taser:01010,plank:00100&pool=everyday"

_BACKDROP = "margin:0;background:#2146c0;display:flex;align-items:center;justify-content:center;height:100vh"
_PREVIEW_ROWS = ("00100", "01102", "20202", "22222")
_TILES = (
    "background:#fffdf833;border-radius:16%;scale:.9",
    "background:#f0bc3c;border-radius:50%",
    "background:#52bd85;border-radius:16%",
)
_FRAME = "border-radius:20px;box-shadow:0 12px 40px #0006;margin:0 16px"


def draw_icons(browser: Browser) -> None:
    """Draw the icon edge to edge, with the margin that a launcher's mask may cut off."""
    drawing = (WEB / "icons" / "icon.svg").read_text()
    for size in ICON_SIZES:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="{_BACKDROP}"><div style="width:92%;display:grid">{drawing}</div>')
        page.screenshot(path=WEB / "icons" / f"icon-{size}.png")
        page.close()


def draw_preview(browser: Browser) -> None:
    """Draw what a chat app shows beside a link. Its tiles have no letters, so that it can spoil no puzzle."""
    font = base64.b64encode((WEB / "fonts" / "fraunces-plain.woff2").read_bytes()).decode()
    tiles = "".join(f'<i style="{_TILES[int(digit)]}"></i>' for digit in "".join(_PREVIEW_ROWS))
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(
        f"<style>@font-face{{font-family:Fraunces;font-weight:700;src:url(data:font/woff2;base64,{font})}}</style>"
        f'<body style="{_BACKDROP};gap:70px;color:#fffdf8;font:700 38px/1.25 Fraunces">'
        '<div><div style="font-size:116px">Tilewise</div>A hint, the best move,<br>and the story of your game</div>'
        f'<div style="display:grid;grid:repeat(4,80px)/repeat(5,80px);gap:10px">{tiles}</div>'
    )
    page.evaluate("document.fonts.ready.then(() => null)")
    page.screenshot(path=WEB / "icons" / "preview.png")
    page.close()


def take_screenshot(browser: Browser, url: str) -> None:
    """Set one game side by side on a light desktop and a dark phone."""
    page = browser.new_page(viewport={"width": 1220, "height": 660}, service_workers="block")
    page.goto(url + GAME)
    wait_until_ready(page)
    desktop = page.screenshot(animations="disabled")
    page.set_viewport_size({"width": 390, "height": 660})
    page.emulate_media(color_scheme="dark")
    phone = page.screenshot(animations="disabled")
    sources = (base64.b64encode(picture).decode() for picture in (desktop, phone))
    pictures = "".join(f'<img style="{_FRAME}" src="data:image/png;base64,{source}">' for source in sources)
    page = browser.new_page(viewport={"width": 1720, "height": 740})
    page.set_content(f'<body style="{_BACKDROP}">{pictures}')
    page.screenshot(path=SCREENSHOT)


def main() -> None:
    """Write the pictures into the checkout."""
    with chromium() as browser:
        draw_icons(browser)
        draw_preview(browser)
        with served_site() as site:
            take_screenshot(browser, site.url)


if __name__ == "__main__":
    main()
