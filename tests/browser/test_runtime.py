"""Trimming must not break a rare path unseen: every command and every import runs on the page's Python."""

import ast
import base64
import json
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

import tilewise.bridge
from tests.formats.picture.boards import board
from tilewise.solver.strategies import STRATEGIES
from tools.programs import BuildError
from tools.site.archives import read_pack, read_zip, write_folder
from tools.site.package import build_package, page_modules
from tools.site.runtime import build_runtime, run_in_pyodide

EXAMPLES = sorted(Path(__file__).with_name("examples").glob("*.json"))


def examples_in(path):
    for group in as_list(json.loads(path.read_bytes())):
        yield from ((command, fields) for command, value in group.items() for fields in as_list(value))


def as_list(value):
    return value if isinstance(value, list) else [value]


def with_buffer(fields):
    """Return a request's fields and the buffer that they describe."""
    if "data_board" in fields:
        image = board().convert("RGBA")
        return {"width": image.width, "height": image.height}, image.tobytes()
    if "data" in fields:
        return fields, base64.b64decode(fields["data"])
    if "data_text" in fields:
        return fields, fields["data_text"].encode()
    return fields, bytes(fields["data_zeros"]) if "data_zeros" in fields else None


def test_every_command_has_an_example_that_succeeds():
    areas = [module.name for module in pkgutil.iter_modules(tilewise.bridge.__path__)]
    commands = {
        f"{area}.{name}"
        for area in areas
        for name in getattr(import_module(f"tilewise.bridge.{area}"), "COMMANDS", {})
    }
    covered = {command for path in EXAMPLES for command, fields in examples_in(path) if "error" not in fields}
    assert covered == commands, "Add a request to tests/browser/examples/<area>.json."


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_examples_run_in_the_browser(bridge, path):
    for command, fields in examples_in(path):
        reply = bridge.ask(command, *with_buffer(fields))
        assert (reply.error or {}).get("code") == fields.get("error"), (command, reply.error)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_runs_in_the_browser(bridge, strategy):
    request = {
        "game": {"list": "original", "rows": ["soare:00000", "clint:01102"]},
        "options": {"strategy": strategy},
    }
    assert bridge.ask("game.suggest", request).result["suggestions"]


def outside_names(source):
    """Yield what a module imports, even inside a function, and each `np.name` that it uses."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "np":
            yield f"numpy.{node.attr}"


def resolve_in_pyodide(names, folder):
    runtime = build_runtime()
    for pack in (*runtime.glob("served/*.pack"), *build_package(runtime).iterdir()):
        write_folder(read_pack(pack), folder)
    for wheel in runtime.glob("served/*.whl"):
        write_folder(read_zip(wheel), folder)
    (folder / "names.json").write_text(json.dumps(sorted(names)))
    run_in_pyodide(Path(__file__).with_name("resolve_names.py"), folder, runtime / "stdlib.zip")


def test_every_shipped_module_and_all_that_it_names_can_be_imported(tmp_path):
    modules = page_modules()
    names = {f"tilewise.{name[:-3].replace('/', '.')}".removesuffix(".__init__") for name in modules}
    names |= {name for path in modules.values() for name in outside_names(path.read_bytes())}
    assert {"tilewise.bridge.game", "numpy.bincount", "json"} <= names
    # These start worker processes, which no request can ask for.
    resolve_in_pyodide(names - {"cloudpickle", "loky"}, tmp_path)


def test_that_check_notices_what_was_trimmed(tmp_path):
    with pytest.raises(BuildError, match=r"lacks: argparse, numpy\.linalg, numpy\.random, tilewise\.cli\n"):
        resolve_in_pyodide(["argparse", "json", "numpy.linalg", "numpy.random", "tilewise.cli"], tmp_path)
