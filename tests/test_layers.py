"""The package's folders import only from those before them, and only `cli` reaches outside."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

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
