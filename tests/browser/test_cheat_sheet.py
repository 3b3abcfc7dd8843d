"""The cheat sheet, on screen and on paper."""

import re

from playwright.sync_api import expect


def test_it_lists_a_reply_to_each_colouring_and_prints_on_two_sheets(show):
    page = show("#v=1&list=original&strategy=entropy&rows=soare:00000")
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="Cheat sheet").click()
    sheet = page.get_by_role("dialog", name="Cheat sheet")
    expect(sheet.get_by_role("button", name="Print")).to_be_enabled()
    replies = sheet.get_by_role("listitem")
    expect(replies).to_have_count(127)
    expect(replies.first).to_have_text("soareclint7.9% · 183 words")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) in (1, 2)
    sheet.get_by_label("Opener").fill("soa")
    expect(sheet).to_contain_text("Type a word of 5 letters.")
    expect(sheet.get_by_role("button", name="Print")).to_be_disabled()
    sheet.get_by_label("Opener").fill("qqqqq")
    expect(sheet.get_by_role("alert")).to_contain_text("QQQQQ is not on the word list")


def test_it_is_absent_where_words_are_hidden(show):
    page = show("#v=1&list=original&hints=1")
    expect(page.get_by_role("button", name="Cheat sheet", include_hidden=True)).to_have_count(0)
