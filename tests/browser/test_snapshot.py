"""The memory snapshot in Chromium. test_engines.py has the other engines."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.snapshots import (
    APPLY_UPDATE,
    KEYS,
    SAVE,
    START_ANOTHER,
    WHEN_SAVED,
    check_that_it_outlives_a_new_day,
    deploy_new_code,
)
from tools.site import stamp_version
from tools.site.archives import packed, read_pack
from tools.visits import OUT_OF_BOOK, SUGGESTION, wait_until_stored

RUSSIAN = "Съешь же ещё этих мягких французских булок, да выпей чаю."
ASK = """async ([command, bytes]) =>
    (await import("./js/state/python.js")).ask(command, {}, { data: Uint8Array.from(bytes) })"""


def add_probe(site):
    pack = next(site.folder.rglob("tilewise.pack"))
    probe = {"tilewise/bridge/probe.py": Path(__file__).with_name("probe.py").read_bytes()}
    pack.write_bytes(packed(read_pack(pack) | probe))
    stamp_version(site.folder)


def advice(page):
    expect(page.locator("body")).to_have_attribute("data-solver", "ready")
    return page.locator("#suggestions").inner_text()


@pytest.mark.long
def test_the_life_of_a_snapshot(open_page, own_site):
    add_probe(own_site)
    page = open_page(
        f"{OUT_OF_BOOK}&strategy=entropy", url=own_site.url, service_workers="allow", first_visit=True
    )
    expect(page.locator(SUGGESTION)).to_have_count(10)
    first_advice = advice(page)
    wait_until_stored(page)
    [key] = page.evaluate(WHEN_SAVED)
    with page.expect_worker() as started:
        page.reload()
    expect(page.locator(SUGGESTION)).to_have_count(10)
    assert advice(page) == first_advice
    wait_until_stored(page)

    # A restored Python knows the day, and installs a wheel from what is stored.
    started.value.evaluate("Date.now = () => Date.UTC(2031, 4, 6, 12)")
    seen = page.evaluate(ASK, ["probe.look", []])
    assert (seen["today"], seen["micropip"]) == ("2031-05-06", False)
    own_site.sent.clear()
    assert page.evaluate(ASK, ["probe.decode", [*RUSSIAN.encode("cp1251")]]) == [RUSSIAN, "micropip"]
    assert own_site.sent == []
    page.reload()
    assert page.evaluate(ASK, ["probe.look", []])["random"] != seen["random"]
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


def test_the_snapshot_that_other_tests_share_is_one_that_python_starts_from(new_context, own_site, snapshot):
    with new_context() as context:
        page = context.new_page()
        snapshot.give_to(page, own_site.url)
        assert page.evaluate(START_ANOTHER)["restored"] is True
