"""`build.py` and its parts, as a developer meets them."""

import os
import re
import shutil
import struct
import subprocess
import sys
import tomllib
from functools import partial
from http.client import HTTPConnection

import pytest

from tools import cache, checks
from tools.benchmarks import run_benchmarks
from tools.checks import Check, run_checks
from tools.paths import REQUIREMENTS, ROOT, WEB, WORDLISTS
from tools.programs import BuildError, find_chromium
from tools.server import SiteServer, serve_forever
from tools.site import book, build_site
from tools.site.archives import read_folder, read_pack
from tools.site.page import name_address

READ_PIPE = "import signal, sys; signal.alarm(60); print(open(sys.argv[1]).read())"
WRITE_PIPE = "import signal, sys; signal.alarm(60); open(sys.argv[1], 'w').write('met')"


def test_missing_node_says_how_to_get_it(tmp_path):
    environment = {**os.environ, "PATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"], env=environment, capture_output=True, check=False
    )
    assert done.returncode == 1
    assert done.stderr.startswith(b"node was not found. Install Node.js 20")


def test_missing_chromium_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("TILEWISE_CHROMIUM", str(tmp_path / "absent"))
    with pytest.raises(BuildError, match="apt-get install chromium"):
        find_chromium()


@pytest.mark.parametrize(
    ("command", "known"), [(partial(run_checks, site=ROOT / "dist"), "lint"), (run_benchmarks, "startup")]
)
def test_an_unknown_name_lists_the_known_ones(command, known):
    with pytest.raises(BuildError, match=f"'nothing'.*{known}"):
        command(["nothing"])


def test_checks_run_side_by_side_and_a_failure_stops_no_other(monkeypatch, tmp_path, capsys):
    os.mkfifo(pipe := tmp_path / "pipe")  # Neither end opens until the other does.
    table = {
        "reads": Check(lambda _site: [(sys.executable, "-c", READ_PIPE, pipe)]),
        "fails": Check(lambda _site: [("false",), (sys.executable, "-c", WRITE_PIPE, pipe)]),
        "skipped": Check(lambda _site: [("false",)]),
        "rare": Check(lambda _site: [("false",)], by_default=False),
    }
    monkeypatch.setattr(checks, "CHECKS", table)
    with pytest.raises(BuildError, match=r"failed: fails\.$"):
        run_checks([], tmp_path, ["skipped"])
    assert "== reads\nmet\n== reads passed" in capsys.readouterr().out


@pytest.fixture
def checkout(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(cache, "ROOT", tmp_path)
    return tmp_path


def test_a_kept_step_runs_again_after_a_change_a_move_or_a_failure(checkout):
    made, source = [], checkout / "a.py"
    source.write_text("one")
    with pytest.raises(ZeroDivisionError):
        cache.cached("step", [source], lambda _folder: 1 / 0)
    assert cache.cached("step", [source], made.append) == cache.cached("step", [source], made.append)
    assert len(made) == 1
    source.write_text("two")
    cache.cached("step", [source], made.append)
    (checkout / "moved").mkdir()
    cache.cached("step", [source.rename(checkout / "moved" / "a.py")], made.append)
    assert len(made) == 3


def test_only_a_draft_reuses_a_book_and_only_while_its_sample_is_the_same(checkout, monkeypatch):
    source = checkout / "code.py"

    def write_book(folder, every=1):
        (folder / "start.json").write_text(source.read_text()[::every])

    def built(code, *, draft):
        source.write_text(code)
        book.add_book(checkout / f"{code}-{draft}", draft=draft)
        return (checkout / f"{code}-{draft}" / "book" / "start.json").read_text()

    replaced = {
        "PACKAGE": checkout,
        "WORDLISTS": checkout / "none",
        "__file__": source,
        "_write_book": write_book,
    }
    for name, value in replaced.items():
        monkeypatch.setattr(book, name, value)
    assert [built(code, draft=True) for code in ("ab", "ac", "bc")] == ["ab", "ab", "bc"]
    assert built("ac", draft=False) == "ac"


def test_a_folder_of_other_files_is_never_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(BuildError, match="something other than a Tilewise site"):
        build_site(tmp_path)
    assert read_folder(tmp_path) == {"thesis.txt": b"mine"}


def test_a_rebuild_gives_the_same_site_without_leftovers(tmp_path):
    site = build_site(tmp_path / "site")
    first = read_folder(site)
    (site / "old.js").touch()
    assert read_folder(build_site(site)) == first
    assert not any(str(ROOT).encode() in content for content in first.values())
    notices = first["licences.txt"].decode()
    assert all(
        path.read_text("utf-8") in notices
        for path in [*WORDLISTS.glob("licences/*"), WORDLISTS / "SOURCES.md"]
    )
    code = read_pack(next(site.rglob("tilewise.pack")))
    assert "tilewise/bridge/game.pyc" in code
    assert all(name.endswith(".pyc") and "/cli/" not in name for name in code)


@pytest.mark.parametrize("address", ["https://example.org/play", " https://example.org/play/index.html#v=1 "])
def test_the_preview_picture_gets_its_whole_address(tmp_path, address):
    shutil.copy(ROOT / "web" / "index.html", tmp_path)
    name_address(tmp_path, address)
    tags = dict(
        re.findall(r'property="og:([\w:]+)" content="(.*?)"', (tmp_path / "index.html").read_text("utf-8"))
    )
    assert tags["image"] == "https://example.org/play/icons/preview.png"
    assert tags["title"].startswith("Tilewise")
    assert tags["description"]
    size = struct.unpack(">II", (ROOT / "web" / "icons" / "preview.png").read_bytes()[16:24])
    assert size == (int(tags["image:width"]), int(tags["image:height"]))
    with pytest.raises(BuildError, match="must start with https://"):
        name_address(tmp_path, "example.org")


def test_the_server_keeps_to_its_folder_and_sub_path(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("page")
    (tmp_path / "private.txt").write_text("mine")

    def status(path):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path)
        return connection.getresponse().status

    with SiteServer(tmp_path / "site", prefix="/a/") as server:
        assert status("/a/") == status("/a/index.html?x") == 200
        assert {status(path) for path in ("/index.html", "/a/../private.txt", "/a/%2e%2e/private.txt")} == {
            404
        }
        with pytest.raises(BuildError, match="Choose another with --port"):
            serve_forever(tmp_path, server.server_port)


@pytest.mark.parametrize(
    "lock", [*sorted(REQUIREMENTS.iterdir()), WEB / "package-lock.json"], ids=lambda p: p.name
)
def test_locks_have_hashes_and_name_no_registry(lock):
    text = lock.read_text("utf-8")
    assert not re.search(r'"resolved"|index-url|find-links', text)
    assert re.search(r'--hash=sha256:|"integrity"', text)


def test_every_dependency_has_a_floor_and_that_version_is_the_one_checked():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lock = (REQUIREMENTS / "floors.txt").read_text("utf-8")
    for requirement in [*project["dependencies"], *project["optional-dependencies"]["bot"]]:
        name, floor = requirement.split(">=")
        assert re.search(rf"^{name}=={floor}(\.0)* ", lock, re.MULTILINE), "Run: python build.py lock"
