"""Taking hints and following links, for the browser tests."""

import re

from playwright.sync_api import expect

from tools.browser import wait_until_ready

HINTS = "#slot-hints"


def shows(page, *texts):
    """Say whether any of the texts is in the address or in the DOM, visible or not."""
    values = page.locator("input").evaluate_all("all => all.map((each) => each.value)")
    # The root's own attributes name the theme, and "light" is a word.
    everything = " ".join([page.url, page.locator("body").inner_html(), *values])
    return any(re.search(rf"\b{text}\b", everything, re.IGNORECASE) for text in texts)


def hints_in(page, root=HINTS):
    return page.locator(f"{root} [data-hint] p").all_text_contents()


def card(page, kind, root=HINTS):
    return page.locator(f'{root} [data-card="{kind}"]')


def take_hint(page, kind, root=HINTS):
    """Tap a card, and return its hint."""
    card(page, kind, root).wait_for()
    hints = page.locator(f'{root} [data-hint="{kind}"] p')
    taken = hints.count()
    card(page, kind, root).click()
    expect(hints).to_have_count(taken + 1)
    return hints.last.text_content()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, link, choice=None):
    """Open a link in the tab that is already open, and answer its sheet."""
    page.evaluate("(link) => { location.href = link; }", link)
    if choice:
        press(page, choice)
        page.wait_for_url(re.compile("#v=1"))
        wait_until_ready(page)
