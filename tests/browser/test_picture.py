import base64
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.playing import assert_accessible
from tests.formats.picture.boards import ROWS, board, covered, saved
from tools.browser import wait_until_ready
from tools.visits import wait_until_stored

OWN_GAME = "#v=1&rows=mould:00000"
UNCLEAR = ["shake:20002", "mould:00000"]
_TRANSFER = """([base64, type, how]) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    transfer.items.add(new File([bytes], "file", { type }));
    const event = Object.assign(new Event(how, { bubbles: true, cancelable: true }), {
        clipboardData: transfer,
        dataTransfer: transfer,
    });
    document.body.dispatchEvent(event);
}"""
_SHARE = """async (base64) => {
    const body = new FormData();
    body.append("picture", new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], "a.png"));
    await fetch("share-target", { method: "POST", body, redirect: "manual" });
}"""


def give(page, data, how="drop", kind="image/png"):
    page.evaluate(_TRANSFER, [base64.b64encode(data).decode(), kind, how])


def pick(page, path):
    with page.expect_file_chooser() as chooser:
        page.click("#picture")
    chooser.value.set_files(path)


def expect_rows(page, rows):
    expect(page).to_have_url(re.compile(f"rows={','.join(rows)}(&|$)"))


@pytest.mark.parametrize("how", ["drop", "paste"])
def test_a_picture_fills_the_board_and_can_be_undone(show, how):
    page = show(OWN_GAME)
    give(page, saved(board(ROWS[:2], theme="light", typed="bre")), how)
    expect_rows(page, ROWS[:2])
    page.click("#undo")
    expect_rows(page, ["mould:00000"])


def test_a_large_turned_photo_is_picked(show, tmp_path):
    page, exif = show(OWN_GAME), Image.Exif()
    exif[0x0112] = 6
    board(ROWS[:2], tile=260).transpose(Image.Transpose.ROTATE_90).save(tmp_path / "a.jpg", exif=exif)
    pick(page, tmp_path / "a.jpg")
    expect_rows(page, ROWS[:2])


def test_a_dropped_text_is_taken_as_a_paste(show):
    page = show()
    give(page, b"crate:02001", kind="text/plain")
    expect_rows(page, ROWS[:1])


def test_an_unclear_tile_is_marked_and_corrected(show):
    page = show()
    give(page, saved(covered(UNCLEAR, 0, 2)))
    tile = page.locator('[data-row="0"][data-col="2"]')
    expect(tile).to_have_accessible_name(re.compile("unclear"))
    page.get_by_role("button", name="Check", exact=True).click()
    page.get_by_label("Letter 3", exact=True).fill("Y")
    page.get_by_role("radio", name="yellow").check()
    assert_accessible(page)
    page.get_by_role("button", name="Confirm").click()
    expect_rows(page, ["shyke:20102", UNCLEAR[1]])
    expect(tile).not_to_have_accessible_name(re.compile("unclear"))
    expect(page.get_by_text("unclear in the picture")).to_have_count(0)


REFUSED = {
    "no Wordle board": lambda: saved(Image.new("RGB", (300, 300), "teal")),
    "damaged": lambda: saved(board())[:3000],
    "not a picture": lambda: b"%PDF-1.4",
    "25 MB": lambda: saved(board()).ljust(25_000_001, b"\0"),
    "40 megapixels": lambda: saved(Image.new("1", (8000, 5001))),
    "6 letters a row": lambda: saved(board(["planet:012010"])),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_keeps_the_game(show, tmp_path, message):
    page = show(OWN_GAME)
    (tmp_path / "a.png").write_bytes(REFUSED[message]())
    pick(page, tmp_path / "a.png")
    expect(page.get_by_role("alert").filter(has_text=message)).to_be_visible()
    expect_rows(page, ["mould:00000"])


@pytest.mark.long
def test_a_shared_picture_is_read_offline_and_then_forgotten(open_page, own_site):
    page = open_page(url=own_site.url, service_workers="allow")
    wait_until_stored(page)
    own_site.stop()
    page.evaluate(_SHARE, base64.b64encode(saved(board(ROWS[:2]))).decode())
    page.goto(own_site.url + "?shared=1")
    wait_until_ready(page)
    expect_rows(page, ROWS[:2])
    assert "shared" not in page.url
    assert not page.evaluate("async () => Boolean(await caches.match('shared'))")
