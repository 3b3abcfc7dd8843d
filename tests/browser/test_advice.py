"""The strategy menu, and how advice arrives."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import address_of, enter, open_menu_item, open_tab, tile, words_in
from tilewise import new_game, suggest
from tilewise.solver.strategies import STRATEGIES
from tools.browser import wait_until_ready

CLUES = "#v=1&list=all&strategy=letters&gray=aistndgo&green=e4,r5&yellow=r12,e35,f3"
AFTER_SOARE = "#v=1&list=original&rows=soare:00000"


def test_every_strategy_is_offered_explained_and_gives_advice(show):
    page = show("#v=1&list=original&rows=soare:00000,clint:01000")
    sheet = open_tab(page, "The lab", "Strategies")
    for strategy in reversed(STRATEGIES.values()):
        expect(sheet).to_contain_text(strategy.about)
        sheet.locator(f'input[value="{strategy.name}"]').check()
        wait_until_ready(page)
        assert words_in(page, "#suggestions")
        expect(page.locator("#method")).to_contain_text(strategy.about)


def test_letters_has_tied_ranks_ticks_and_a_weight(show):
    page = show(CLUES)
    assert words_in(page, "#suggestions") == ["flyer", "feyer", "fumer", "fever", "fewer", "ferer"]
    assert page.locator(".rank").all_text_contents() == ["2", "2", "4", "4", "6"]
    assert page.locator(".word:has(.tick)").all_text_contents() == ["flyer", "fever", "fewer"]
    expect(page.locator(".score").first).to_contain_text("17.6871%")
    open_tab(page, "The lab", "Strategies").get_by_label("Weight of letters anywhere").last.fill("0")
    wait_until_ready(page)
    assert "elim-weight=0" in address_of(page)
    assert words_in(page, "#suggestions")[0] != "flyer"


def test_pool_limit_and_top_n_change_the_advice(show):
    page = show(f"{AFTER_SOARE}&strategy=entropy")
    sheet = open_menu_item(page, "Settings")
    sheet.get_by_label("Words to suggest").select_option("candidates")
    sheet.get_by_label("How many to show").fill("3")
    sheet.get_by_label("Most frequent words to keep").fill("2000")
    page.keyboard.press("Enter")
    wait_until_ready(page)
    suggestions, candidates = words_in(page, "#suggestions"), words_in(page, "#candidates")
    assert len(suggestions) == 3
    assert set(suggestions) < set(candidates)
    assert len(candidates) < 183


def test_a_struck_word_leaves_the_suggestions_and_can_come_back(show):
    page = show(f"{AFTER_SOARE}&strategy=entropy")
    page.locator("#expand").click()
    page.get_by_role("button", name="Strike out CLINT").click()
    wait_until_ready(page)
    assert "clint" not in words_in(page, "#suggestions")
    page.get_by_role("button", name="Bring back clint").click()
    wait_until_ready(page)
    assert words_in(page, "#suggestions")[0] == "clint"
    page.locator("#expand").click()


def test_best_claims_no_more_than_our_odds_and_protects_a_streak(show):
    page = show(f"{AFTER_SOARE},clint:01000")
    best = page.locator("#suggestions li").first
    expect(best).to_contain_text("Best by our odds")
    open_menu_item(page, "Settings").get_by_label("Protect my streak").check()
    expect(best).to_contain_text("at most")


def test_the_chance_to_win_shows_when_no_plan_is_safe(show):
    page = show("#v=1&list=original&hard=1&rows=" + ",".join(f"{first}atch:02222" for first in "bchl"))
    expect(page.locator("#suggestions li").first).to_contain_text("67% to win")


def test_the_list_does_not_change_under_a_finger(show):
    page = show(f"{AFTER_SOARE}&strategy=entropy")
    page.evaluate("""() => {
        // Time flies, so that early advice is not held back.
        let now = performance.now();
        performance.now = () => (now += 1000);
        window.lists = [];
        const list = document.querySelector("#suggestions");
        const words = () => [...list.querySelectorAll("[data-word]")].map((each) => each.dataset.word).join();
        const first = words();
        const note = () => words() !== first && words() !== lists.at(-1) && lists.push(words());
        new MutationObserver(note).observe(list, { subtree: true, attributeFilter: ["data-word"] });
    }""")
    page.locator("#suggestions [data-word]").first.hover()
    page.mouse.down()
    page.evaluate("location.hash = '#v=1&rows=fuzzy:00000,vivid:00000'")
    expect(page.locator("#suggestions")).to_contain_text("Best so far")
    # Jobs take turns, so the page's search is over once the same one, asked later, is.
    page.evaluate("""async () => {
        const { ask } = await import("./js/state/python.js");
        await ask("game.suggest", { game: { rows: ["fuzzy:00000", "vivid:00000"] } });
    }""")
    page.evaluate("delete performance.now")
    assert page.evaluate("[lists.length, document.body.dataset.solver]") == [1, "thinking"]
    page.mouse.move(0, 0)
    page.mouse.up()
    wait_until_ready(page)
    assert page.evaluate("lists.length") == 2


def test_the_list_for_other_sites_forgets_past_answers(show):
    page = show("#v=1&strategy=entropy&rows=soare:00000,clint:01102")
    expect(page.locator("#footnotes")).to_contain_text("Knows past answers up to")
    open_menu_item(page, "Settings").get_by_label("Word list").select_option(label="Other Wordle sites")
    assert "list=open" in address_of(page)
    expect(page.locator("#footnotes")).to_contain_text("Past answers are ignored")


NOTE_SEARCHES = """window.searched = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
    const { command, game } = JSON.parse(message.request);
    if (command === "game.suggest") window.searched.push(game.rows.join());
    post.call(this, message);
};"""


@pytest.mark.long
def test_the_likeliest_colours_are_thought_about_before_they_are_tapped(open_page):
    start = "#v=1&list=original&strategy=entropy"
    page = open_page(start, before=lambda page: page.add_init_script(NOTE_SEARCHES))
    enter(page, "adieu")
    page.wait_for_function("() => window.searched.includes('adieu:10000')")
    tile(page, 0, 0).click()
    wait_until_ready(page)
    assert page.evaluate("window.searched").count("adieu:10000") == 1
    expected = suggest(new_game("original", rows="adieu:10000"), "entropy").suggestions[0].word
    assert words_in(page, "#suggestions")[0] == expected
