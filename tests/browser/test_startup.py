"""What a first visit has to download before each thing works."""

from playwright.sync_api import expect

from tools.visits import OUT_OF_BOOK, SUGGESTION, ServerWithoutPython, downloaded, play_opener

RECORD_PROGRESS = """window.shares = [];
    const bar = document.querySelector("#progress");
    const loading = () => bar.position >= 0 && bar.ariaLabel === "Loading the solver";
    new MutationObserver(() => loading() && shares.push(bar.position)).observe(bar, { attributes: true });"""


def test_two_moves_need_no_python_and_the_downloads_stay_small(open_page, site_folder):
    with ServerWithoutPython(site_folder) as server:
        page = open_page(url=server.url, ready=False)
        expect(page.locator(SUGGESTION)).to_have_count(10)
        assert downloaded(server) < 70_000
        page.goto(server.url + "#v=1&list=original&hard=1")
        expect(page.locator("#count")).to_have_attribute("data-count", "2315")
        page.goto(server.url + "#v=1&pool=everyday")
        expect(page.locator("#modes")).not_to_contain_text("Hard mode")
        expect(page.locator(SUGGESTION)).to_have_count(10)
        play_opener(page)
        expect(page.locator("body")).to_have_attribute("data-solver", "loading")

        page.goto(server.url + OUT_OF_BOOK)
        expect(page.locator(SUGGESTION)).to_have_count(0)
        page.evaluate(f"() => {{ {RECORD_PROGRESS} }}")
        server.release.set()
        expect(page.locator(SUGGESTION)).to_have_count(10)
        assert downloaded(server) < 7_200_000
        shares = page.evaluate("shares")
        assert shares == sorted(shares)
        assert shares[0] < shares[-1] == 1
