"""Ways in which real browsers differ from a plain one. None of this needs Python."""

import pytest
from playwright.sync_api import expect

from tools.visits import open_without_python

DECODE = """async () => {
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext("2d").fillRect(0, 0, 8, 8);
    const { decode } = await import("./js/features/picture/pixels.js");
    return decode(await canvas.convertToBlob()).then(({ data }) => data[1], ({ message }) => message);
}"""
DISTORT = """(change) => {
    const { getImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.getImageData = function (...box) {
        const image = getImageData.apply(this, box);
        image.data.set(image.data.map((value) => value ^ change));
        return image;
    };
}"""


@pytest.fixture
def page(new_context, site):
    with new_context() as context:
        page = context.new_page()
        open_without_python(page, site.url)
        yield page


def test_a_file_input_is_in_the_document_until_its_picker_closes(page):
    pick = "async () => { window.picked = (await import('./js/ui/files.js')).pickFile('.txt'); }"
    with page.expect_file_chooser() as chooser:
        page.evaluate(pick)
    expect(page.locator("input[type=file]")).to_have_count(1)
    chooser.value.set_files({"name": "words.txt", "mimeType": "text/plain", "buffer": b"crane"})
    assert page.evaluate("picked.then((file) => file.text())") == "crane"
    expect(page.locator("input[type=file]")).to_have_count(0)

    with page.expect_file_chooser():
        page.evaluate(pick)
    page.dispatch_event("input[type=file]", "cancel")
    assert page.evaluate("picked") is None
    expect(page.locator("input[type=file]")).to_have_count(0)


def test_a_scrambled_canvas_is_named_and_faint_noise_is_not(page):
    assert page.evaluate(DECODE) == 0
    page.evaluate(DISTORT, 1)
    assert page.evaluate(DECODE) == 1
    page.evaluate(DISTORT, 90)
    assert "fingerprinting" in page.evaluate(DECODE)


def test_help_links_to_the_credits(page):
    page.evaluate("async () => (await import('./js/panels/help.js')).open()")
    link = page.get_by_role("link", name="Credits and licences")
    assert "CC BY-SA 4.0" in link.evaluate("async ({ href }) => (await fetch(href)).text()")
