"""The lab: runs, openers and a watched game."""

import csv

from playwright.sync_api import expect

from tests.browser.playing import assert_accessible
from tilewise import compare, new_game

START = "#v=1&list=original&strategy=letters"


def open_lab(page):
    page.evaluate("async () => (await import('./js/features/lab/index.js')).open()")
    return page.get_by_role("dialog", name="The lab")


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    text = download.value.path().read_text("utf-8")
    assert text[0] == "\ufeff", "Excel needs the byte-order mark."
    return list(csv.DictReader(text[1:].splitlines()))


def test_runs_are_compared_and_downloaded(open_page):
    page = open_page(START)
    lab = open_lab(page)
    for count, opener in enumerate(["crane", "fuzzy"], 1):
        lab.get_by_role("textbox", name="Opener").fill(opener)
        lab.get_by_role("button", name="Run", exact=True).click()
        expect(lab.locator(".lab-run")).to_have_count(count)
    fuzzy, crane = downloaded(page, "Download runs")
    assert (fuzzy["opener"], crane["opener"], crane["games"]) == ("fuzzy", "crane", "100")
    assert crane["weighted mean"] == ""
    assert float(crane["mean"]) < float(fuzzy["mean"])
    expect(lab.locator("tbody tr").last).to_contain_text(f"{float(crane['mean']):.3f}")
    games = [game for game in downloaded(page, "Download games") if game["run"] == crane["run"]]
    assert sum(int(game["guesses"]) for game in games) == int(crane["total"])
    assert all(game["words"].split()[-1] == game["answer"] for game in games)


def test_the_best_and_the_worst_openers(show):
    lab = open_lab(show(START))
    lab.get_by_label("Strategy").select_option("prune")
    lab.get_by_label("Guess only possible answers").check()
    lab.get_by_role("tab", name="Openers").click()
    for end, first in (("best", "raise197.36%"), ("worst", "fuzzy163.04%")):
        lab.get_by_role("button", name=f"Rank the {end}").click()
        expect(lab.locator("tbody tr").first).to_have_text(first)


def test_watching_a_game(show):
    page = show(START)
    lab = open_lab(page)
    lab.get_by_label("Strategy").select_option("entropy")
    lab.get_by_role("textbox", name="Opener").fill("soare")
    lab.get_by_role("tab", name="Watch").click()
    lab.get_by_role("textbox", name="Answer").fill("zzzzz")
    page.keyboard.press("Enter")
    expect(lab.get_by_role("alert")).to_contain_text("ZZZZZ is not on the word list")
    lab.get_by_role("textbox", name="Answer").fill("SÓGGY")
    page.keyboard.press("Enter")
    expect(lab.locator(".lab-replay li").last.get_by_role("img")).to_have_text("soggy")


def test_the_board_works_during_a_run_which_can_be_cancelled(show):
    page = show("#v=1&list=all&strategy=letters")
    lab = open_lab(page)
    runs = lab.locator(".lab-run").count()
    lab.get_by_label("Strategy").select_option("best")
    lab.get_by_label("Play against").select_option(label="Every answer")
    lab.get_by_role("button", name="Run", exact=True).dblclick()
    expect(lab).to_contain_text("of 14,855 games")
    lab.get_by_role("button", name="Close").click()
    show("#v=1&list=original&strategy=entropy&rows=soare:00000")
    expect(page.locator("#suggestions [data-word]").first).to_have_attribute("data-word", "clint")
    open_lab(page).get_by_role("button", name="Cancel").click()
    expect(lab.get_by_role("button", name="Run", exact=True)).to_be_enabled()
    expect(lab.locator(".lab-run")).to_have_count(runs)


def test_absurdle_is_raced_against_the_adversary_and_shows_no_chances(show):
    page = show("#v=1&list=original&absurdle=1&rows=reast:00000,godly:00000,chump:11000")
    expect(page.locator("#suggestions li").first).to_contain_text("Corners it in 2 guesses")
    assert "%" not in page.locator("#suggestions").inner_text() + page.locator("#candidates").inner_text()
    lab = open_lab(page)
    lab.get_by_label("Strategy").select_option("entropy")
    lab.get_by_role("textbox", name="Opener").fill("soare")
    lab.get_by_role("button", name="Run", exact=True).click()
    expect(lab.locator(".lab-run").first).to_contain_text("5 guesses beat the adversary: SOARE, CLINT, DUMPY")


def test_the_lab_warns_of_an_unknown_opener_and_offers_only_lists_of_its_length(show):
    lab = open_lab(show("#v=1&length=6&top-n=200&strategy=letters"))
    lab.get_by_role("textbox", name="Opener").fill("zzzzzz")
    expect(lab.get_by_role("alert")).to_contain_text("ZZZZZZ is not on this word list")
    assert "original" not in lab.get_by_label("Word list").inner_text()


def test_estimates_are_marked_and_a_protected_streak_shows_its_chance(show):
    page = show("#v=1&list=original&objective=worst&rows=soare:00000,clint:01102")
    expect(page.locator("#suggestions li").first).to_contain_text("Cannot lose to a word on our list.")
    show("#v=1&list=original&boards=2&rows=soare:00000/01000")
    expect(page.locator("#suggestions .score").first).to_contain_text("about")


def test_only_possible_answers_on_and_off_brings_the_same_pool_back(show):
    page = show("#v=1&list=original&top-n=2500&strategy=entropy&pool=everyday")
    lab = open_lab(page)
    lab.get_by_label("Strategy").select_option("entropy")
    lab.get_by_label("Play against").select_option(label="A sample of 100")
    before, only = lab.locator(".lab-run").count(), lab.get_by_label("Guess only possible answers")
    for count, on in enumerate([False, True, False], before + 1):
        only.set_checked(on)
        lab.get_by_role("button", name="Run", exact=True).click()
        expect(lab.locator(".lab-run")).to_have_count(count)
    last, between, first = downloaded(page, "Download runs")[:3]
    assert last | {"run": ""} == first | {"run": ""}
    assert (first["pool"], between["pool"]) == ("everyday", "candidates")
    expect(lab.get_by_label("Keep to everyday words")).to_be_checked()


def test_two_strategies_are_compared_as_in_the_library(show):
    page = show("#v=1&list=all&top-n=400&strategy=letters&pool=all")
    lab = open_lab(page)
    lab.get_by_label("Strategy").select_option("letters")
    lab.get_by_role("tab", name="Compare").click()
    lab.get_by_label("Play against").select_option(label="A sample of 100")
    lab.get_by_label("B opens with").fill("about")
    lab.get_by_role("button", name="Compare").click()
    expected = compare(new_game("all", top_n=400), "letters", "entropy", opener=(None, "about"), games=100)
    expect(lab.locator(".lab-verdict")).to_contain_text(expected.verdict)
    expect(lab.locator(".lab-verdict")).to_contain_text(f"{abs(expected.interval[1]):.4f}")
    expect(lab.locator("tbody tr").first).to_contain_text(expected.most_different()[0].answers[0].upper())
    assert [int(game["difference"]) for game in downloaded(page, "Download games")] == [
        pair.difference for pair in expected.pairs
    ]
    assert_accessible(page)


def watch(page, answers):
    lab = open_lab(page)
    lab.get_by_role("tab", name="Watch").click()
    lab.get_by_role("textbox", name="Answer").fill(answers)
    page.keyboard.press("Enter")
    return lab


def test_two_answers_are_refused_on_one_board(show):
    lab = watch(show(START), "light woozy")
    expect(lab.get_by_role("alert")).to_contain_text("give one answer, not 2")
    expect(lab.locator(".lab-replay")).to_have_count(0)


def test_nerdle_is_watched_in_purple(show):
    lab = watch(show("#v=1&game=nerdle&strategy=letters"), "12+35=47")
    expect(lab.locator(".lab-replay .present").first).to_have_css("background-color", "rgb(130, 4, 88)")
    assert "purple" in lab.locator(".lab-replay .mini-row").first.get_attribute("aria-label")
