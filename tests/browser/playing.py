"""What a player does on the page, for the browser tests."""

from tools.browser import wait_until_ready
from tools.paths import WEB

STATES = ("absent", "present", "correct")
THEMES = [(theme, contrast) for theme in ("light", "dark") for contrast in ("", "high")]
_AXE = WEB / "node_modules/axe-core/axe.min.js"

_READ_ROWS = """([board, states]) => {
    const rows = [];
    for (const tile of document.querySelectorAll(`[data-board="${board}"][data-state]`)) {
        rows[tile.dataset.row] ??= ["", ""];
        rows[tile.dataset.row][0] += tile.textContent;
        rows[tile.dataset.row][1] += states.indexOf(tile.dataset.state);
    }
    return rows.map((row) => row.join(":"));
}"""

# Only colours differ between themes, so the slow full check runs once.
_AUDIT = """async (themes) => {
    const { dataset } = document.documentElement;
    const [before, found] = [{ ...dataset }, []];
    for (const [number, [theme, contrast]] of themes.entries()) {
        Object.assign(dataset, { theme, contrast });
        const fading = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
        await Promise.allSettled(fading.map((animation) => animation.finished));
        const everything = { rules: { "target-size": { enabled: true } } };
        const options = number ? { runOnly: ["color-contrast"] } : everything;
        const { violations } = await axe.run({ ...options, resultTypes: ["violations"], preload: false });
        for (const { id, nodes: [node] } of violations) {
            found.push(`${theme} ${contrast} ${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`);
        }
    }
    for (const name of ["theme", "contrast"]) {
        if (name in before) dataset[name] = before[name];
        else delete dataset[name];
    }
    return found;
}"""


def tile(page, row, col, board=0):
    return page.locator(f'[data-board="{board}"][data-row="{row}"][data-col="{col}"]')


def address_of(page):
    """Return the address once it has caught up: a page that has written it often of late holds it back."""
    wait_until_ready(page)
    return page.evaluate("location.href")


def rows_on(page, board=0):
    """The rows as the tiles show them, such as ["soare:01102"]."""
    return page.evaluate(_READ_ROWS, [board, STATES])


def colour(page, row, pattern, board=0):
    shown = rows_on(page, board)[row].split(":")[1]
    for col, (now, wanted) in enumerate(zip(shown, pattern, strict=True)):
        if clicks := (int(wanted) - int(now)) % 3:
            tile(page, row, col, board).click(click_count=clicks)


def enter(page, guess, pattern=None, *, wait=True):
    """Type a row, and click its tiles to match a pattern."""
    page.keyboard.type(guess + "\n")
    if pattern:
        colour(page, len(rows_on(page)) - 1, pattern)
    if wait:
        wait_until_ready(page)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def words_in(page, holder):
    """The words of "#suggestions" or "#candidates", in order."""
    return page.locator(f"{holder} [data-word]").evaluate_all("all => all.map((each) => each.dataset.word)")


def open_menu_item(page, title):
    """Choose an item of the menu, and return the sheet that it opens."""
    page.locator("#menu").click()
    page.locator(".menu-item").filter(has=page.get_by_text(title, exact=True)).click()
    return page.locator("dialog[open]").last


def open_tab(page, item, tab):
    """Choose an item of the menu and then a tab of its sheet, and return the sheet."""
    sheet = open_menu_item(page, item)
    sheet.get_by_role("tab", name=tab).click()
    return sheet


def open_own_words(page):
    open_menu_item(page, "Settings").get_by_role("button", name="Use your own words").click()
    return page.get_by_role("dialog", name="Your own words")


def counted(page):
    """The played and won figures of the statistics, or None if there are none."""
    sheet = open_menu_item(page, "Statistics")
    sheet.get_by_role("button", name="Import").wait_for()
    figures = sheet.locator(".figures dd").all_inner_texts()[:2]
    page.keyboard.press("Escape")
    return figures or None


def assert_accessible(page):
    """Run axe on what is on screen, in every theme."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(_AXE.read_text())
    violations = page.evaluate(_AUDIT, THEMES)
    assert not violations, "\n".join(violations)
