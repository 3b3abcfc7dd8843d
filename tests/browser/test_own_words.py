import pytest
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible, enter, open_own_words, words_in
from tools.browser import wait_until_ready

SPANISH = "Palabra;Frecuencia\nAÑEJOS;9\nanejos;1\nárabes;3\ncamión;5\nniño;5\n<b>x</b>;1\n"
BLOCK_STORAGE = "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('blocked'); } })"


def pick(sheet, content, label="Words"):
    file = {"name": "<i>palabras.csv", "mimeType": "text/csv", "buffer": content.encode("cp1252")}
    sheet.get_by_label(label, exact=True).set_input_files(file)


def use(page, sheet, count):
    sheet.get_by_role("button", name="Use this list").click()
    expect(page.locator("#count")).to_have_attribute("data-count", str(count))
    wait_until_ready(page)


def test_a_list_is_read_played_kept_and_removed(open_page):
    page = open_page()
    sheet = open_own_words(page)
    pick(sheet, SPANISH)
    expect(sheet).to_contain_text("4 words of 6 letters")
    expect(sheet).to_contain_text("Skipped 1 (not a word of letters alone): '<b>x</b>'.")
    assert_accessible(page)
    use(page, sheet, 4)
    expect(page.get_by_role("button", name="ñ", exact=True)).to_be_visible()
    enter(page, "anejos", "202222")
    assert words_in(page, "#candidates") == ["añejos"]

    page.reload()
    expect(page.locator("#count")).to_have_attribute("data-count", "1")
    sheet = open_own_words(page)
    expect(sheet).to_contain_text("<i>palabras.csv")
    sheet.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog", name="Remove this list?").get_by_role("button", name="Remove").click()
    expect(sheet.get_by_text("On this device")).to_be_hidden()
    assert "own-" not in page.url


@pytest.mark.long
def test_a_link_asks_for_its_private_list_even_where_nothing_can_be_kept(open_page):
    link = "#v=1&rows=anejos:202222&list=own-d57d8b3f34a72139&length=6"
    page = open_page(link, ready=False, before=lambda page: page.add_init_script(BLOCK_STORAGE))
    page.get_by_role("button", name="Load the list").click()
    sheet = page.locator("dialog[open]")
    pick(sheet, "garden\n")
    expect(sheet).to_contain_text("This is not the link’s list")
    pick(sheet, SPANISH)
    expect(sheet).to_contain_text("4 words of 6 letters")
    use(page, sheet, 1)
    expect(page.get_by_text("it lasts until you leave")).to_be_visible()


def test_the_choices_change_the_reading_and_a_bad_file_changes_nothing(show):
    page = show("#v=1&rows=soare:00000&list=original&strategy=entropy")
    sheet = open_own_words(page)
    pick(sheet, SPANISH)
    sheet.get_by_label("Fold accents").check()
    expect(sheet).to_contain_text("3 words of 6 letters")
    sheet.get_by_label("Letters to keep").fill("Ñ")
    pick(sheet, "camión", "Possible answers (optional)")
    expect(sheet).to_contain_text("4 words of 6 letters; 1 can be the answer")
    pick(sheet, "%PDF-1.7\n")
    expect(sheet).to_contain_text("not a text file")
    expect(page.locator("#count")).to_have_attribute("data-count", "183")


STORE_LISTS = """async (lists) => {
  await (await import("./js/features/own-words/shelf.js")).keptLists();
  const opened = await new Promise((done) => (indexedDB.open("tilewise-own-words", 1).onsuccess = done));
  const store = opened.target.result.transaction("lists", "readwrite").objectStore("lists");
  for (const { text, length, ...list } of lists) {
    const words = { name: "old.js", bytes: new TextEncoder().encode(text).buffer };
    store.put({ ...list, recipe: { words, answers: null, length, foldAccents: false, keepLetters: "" } });
  }
  await new Promise((done) => (store.transaction.oncomplete = done));
}"""


@pytest.mark.long
def test_stored_lists_old_and_damaged_and_a_file_of_answers_alone(open_page, site):
    wrapped = 'const W = ["cigar", "rebut", "sissy",\n "humph", "awake"];'
    old = {"version": 1, "name": "own-0123456789abcdef", "count": 1, "length": 5, "text": wrapped}
    page = open_page()
    page.evaluate(STORE_LISTS, [old, {"version": 1, "name": "own-damaged", "text": "crane"}])
    page.goto(f"{site.url}#v=1&list={old['name']}")
    expect(page.locator("#count")).to_have_attribute("data-count", "5")
    sheet = open_own_words(page)
    expect(sheet).to_contain_text("A list here is damaged.")
    expect(sheet).not_to_contain_text("NaN")
    pick(sheet, "crane\nlight\n", "Possible answers (optional)")
    expect(sheet).to_contain_text("14,855 words of 5 letters; 2 can be the answer")
    use(page, sheet, 2)
