"""The memory snapshot in Chromium. test_engines.py has the other engines."""

from playwright.sync_api import expect

from tests.browser.snapshots import (
    APPLY_UPDATE,
    KEYS,
    START_ANOTHER,
    check_that_it_outlives_a_new_day,
    deploy_new_code,
)
from tools.visits import OUT_OF_BOOK, SUGGESTION, wait_until_stored

SAVE = """() => new Promise((resolve) => {
    new Worker("worker.js", { type: "module", name: "snapshot" }).onmessage = ({ data }) => resolve(data);
})"""


def advice(page):
    expect(page.locator("body")).to_have_attribute("data-solver", "ready")
    return page.locator("#suggestions").inner_text()


def test_the_life_of_a_snapshot(open_page, own_site):
    page = open_page(f"{OUT_OF_BOOK}&strategy=entropy", url=own_site.url, service_workers="allow")
    expect(page.locator(SUGGESTION)).to_have_count(10)
    first_advice = advice(page)
    wait_until_stored(page)
    [key] = page.evaluate(KEYS)
    page.reload()
    expect(page.locator(SUGGESTION)).to_have_count(10)
    assert advice(page) == first_advice
    wait_until_stored(page)

    check_that_it_outlives_a_new_day(page.evaluate, own_site)
    assert page.evaluate(KEYS) == [key]

    # New code makes it stale, and now the storage is too full for another.
    deploy_new_code(own_site)
    page.evaluate(APPLY_UPDATE)
    assert page.evaluate(START_ANOTHER)["restored"] is False
    quota = {"origin": f"http://127.0.0.1:{own_site.server_port}", "quotaSize": 30e6}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.evaluate(SAVE)
    assert page.evaluate(KEYS) == []
