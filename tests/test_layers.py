"""The package's folders import only from those before them, and only `cli` reaches outside."""

import ast
import json
import re
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

from tilewise import bridge
from tilewise.cli.main import main

PACKAGE = Path(__file__).parents[1] / "pysrc" / "tilewise"
LAYERS = [
    "messages",
    "errors",
    "serializer",
    "arrays",
    "feedback",
    "words",
    "game",
    "solver",
    "coach",
    "formats",
    "lab",
    "api",
    "bridge",
    "library",
    "cli",
]
NETWORK = {"http", "socket", "ssl", "urllib.request"}


def nodes(layer):
    files = [*PACKAGE.glob(f"{layer}.py"), *(PACKAGE / layer).rglob("*.py")]
    assert files
    return [node for path in files for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def imports(layer):
    """Return the dotted name of everything that a layer imports."""
    return imported(nodes(layer))


def imported(parts):
    names = set()
    for node in parts:
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "A relative import would hide its layer."
            names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names


def test_every_module_and_folder_is_a_layer():
    assert {path.stem for path in PACKAGE.glob("[a-z]*") if path.name != "py.typed"} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_earlier_ones(layer):
    used = {name.split(".")[1] for name in imports(layer) if name.startswith("tilewise.")}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_the_page_needs_numpy_alone(layer):
    on_first_use = {"formats": {"charset_normalizer"}, "lab": {"cloudpickle", "loky"}}.get(layer, set())
    needed = {name.split(".")[0] for name in imports(layer)} - sys.stdlib_module_names
    assert needed - on_first_use <= {"numpy", "tilewise"}


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_only_the_command_line_prints_or_uses_the_network(layer):
    assert not [name for name in imports(layer) for module in NETWORK if f"{name}.".startswith(f"{module}.")]
    assert not [node for node in nodes(layer) if isinstance(node, ast.Name) and node.id == "print"]


@pytest.mark.parametrize("door", ["bridge", "library", "cli"])
def test_a_door_imports_the_api_and_nothing_beneath(door):
    used = {name.split(".")[1] for name in imports(door) if name.startswith("tilewise.")}
    assert used == {"api", door}


@pytest.mark.parametrize("door", ["bridge", "library", "cli"])
def test_a_door_takes_from_a_subject_only_what_that_offers(door):
    """Otherwise it could reach beneath the API through the names that a subject has imported."""
    for node in nodes(door):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tilewise.api."):
            subject = import_module(node.module)
            own = {
                name
                for name, value in vars(subject).items()
                if getattr(value, "__module__", "") == node.module
            }
            assert {alias.name for alias in node.names} <= own | set(getattr(subject, "__all__", ())), (
                node.module
            )


def test_there_are_no_import_cycles():
    """Late imports and those for the type checker count too."""
    files = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
    }

    def modules_used(path):
        names = imported(ast.walk(ast.parse(path.read_text("utf-8"))))
        return {name if name in files else name.rpartition(".")[0] for name in names} & files.keys()

    graph = {name: modules_used(path) for name, path in files.items()}
    assert "tilewise.game.rules" in graph["tilewise.game.game"]
    TopologicalSorter(graph).prepare()


def test_the_manuals_new_question_works_through_its_doors(monkeypatch, tmp_path, capsys):
    manual = (PACKAGE.parents[1] / "docs" / "developing.md").read_text("utf-8")
    for folder, source in re.findall(r"```python\n# (\S+)/having\.py\n(.*?)```", manual, re.DOTALL):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "having.py").write_text(source, "utf-8")
        package = import_module(f"tilewise.{folder.replace('/', '.')}")
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path / folder)])
    game = {"list": "original", "rows": ["soare:00000", "clint:01102"]}
    request = {"id": 1, "command": "having.count", "game": game, "letter": "M"}
    expected = {"count": 1, "text": "1 word has M."}  # LIMIT, but not LIGHT.
    assert json.loads(bridge.handle(json.dumps(request)))["result"] == expected
    assert main(["having", "M", *game["rows"], "--list", "original", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == expected
