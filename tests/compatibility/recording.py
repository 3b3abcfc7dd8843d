"""Describe what a release offers to programs. To record a release, run this file with that release's Python."""

import argparse
import inspect
import io
import json
import os
import sys
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

import tilewise
from tilewise.cli.main import main

COMMANDS = "bench daily hint history link openers play practice read review sacrifice solve suggest"
FILES = {
    "words.txt": "añejo\nanexo\nabajo\nbajos\n",
    "targets.txt": "light\nlimit\nwoozy\n",
    "grid.txt": "Wordle 1,234 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n",
}
CLASSIC = "--list original --strategy entropy"
TWO_ROWS = "soare:00000 clint:01102"
# Each is run with --json. Text after `<` is typed at the prompt, with `;` for Enter.
SAME_VALUES = [
    *(
        f"suggest soare:00000 --list original --limit 2 --strategy {name}"
        for name in ("entropy", "prune", "minimax", "common", "letters", "positions")
    ),
    f"suggest {TWO_ROWS} --list original --limit 2 --why light --letter-table",
    f"suggest crane:00102 {CLASSIC} --hard --pool candidates --strike salve",
    f"suggest drill:02222 {CLASSIC} --limit 1",
    f"suggest soare:00000/01000 clint:01102/00000 {CLASSIC} --limit 1",
    f"suggest light:22222 {CLASSIC}",
    "suggest --list all --gray aistndgo --green e4,r5 --yellow r12,e35,f3 --strategy letters --limit 3",
    "suggest --words words.txt --fold-accents --strategy entropy --limit 1",
    "suggest soare:0000",
    "suggest so4re:00000",
    "suggest --nonsense",
    "sacrifice --letters hml --positions h1 --list original --limit 2",
    f"sacrifice {TWO_ROWS} --list original --limit 2",
    f"solve {CLASSIC} --opener soare <00000;01102;22222",
    f"play light {CLASSIC} --opener soare",
    f"play --absurdle {CLASSIC} --opener soare",
    f"bench {CLASSIC} --opener soare --targets targets.txt",
    f"bench {CLASSIC} --opener soare --games 3",
    "openers --list original --strategy letters --limit 2",
    "openers --list original --strategy letters --limit 2 --worst",
    f"hint {TWO_ROWS} {CLASSIC} --level 6 --answer light",
    f"hint {TWO_ROWS} {CLASSIC} --check might",
    f"review {TWO_ROWS} light:22222 --list original --share --number 1234 --words-left",
    "read grid.txt",
]
# These depend on the past answers, the day or the reach of the search.
SAME_SHAPE = [
    f"suggest {TWO_ROWS}",
    "suggest salet:00111 title:01112",
    f"review {TWO_ROWS} light:22222 --list original",
    "practice --list original --seed 1 <q",
    f"link {TWO_ROWS} --level 2",
    "link --answer light --practice",
    "history",
]


def parameters(function):
    """Return the name, kind and default of each parameter."""
    written = inspect.signature(function).parameters.values()
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in written
    ]


def samples():
    """Return one value of each class that the library hands out."""
    game = tilewise.new_game("original", rows=TWO_ROWS)
    advice, result = tilewise.suggest(game, "entropy"), tilewise.benchmark(game, "entropy")
    error = tilewise.TilewiseError("code", "message")
    values = game, game.words, game.rows[0], advice, advice.suggestions[0], result, result.played[0], error
    names = "Game", "WordList", "Row", "Advice", "Suggestion", "Benchmark", "Played", "TilewiseError"
    return dict(zip(names, values, strict=True)) | {"Options": tilewise.Options()}


def library():
    """Map each function, class and member to its parameters, or to None if it is a plain value."""
    found = {name: parameters(getattr(tilewise, name)) for name in tilewise.__all__}
    for owner, value in samples().items():
        for name in sorted({*vars(type(value)), *vars(value)}):
            if name[0] != "_":
                member = getattr(value, name)
                found[f"{owner}.{name}"] = parameters(member) if callable(member) else None
    return found


def flags(command):
    """Map each flag of a command to its default, its choices and whether it takes a value."""
    with mock.patch.object(argparse.ArgumentParser, "print_help", autospec=True) as shown:
        main([command, "--help"])
    return {
        flag: {
            "takes_value": action.nargs != 0,
            "default": action.default if action.nargs != 0 else None,
            "choices": list(action.choices or ()),
        }
        for action in shown.call_args.args[0]._actions
        for flag in action.option_strings
    }


def run(line):
    """Run a command line in a folder of sample files, and return its status and JSON."""
    arguments, _, typed = line.partition(" <")
    keys = io.TextIOWrapper(io.BytesIO(typed.replace(";", "\n").encode()), encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        with (
            mock.patch.dict(os.environ, TILEWISE_DATA="data"),
            mock.patch("sys.stdin", keys),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()),
        ):
            status = main([*arguments.split(), "--json"])
    return {"status": status, "json": json.loads(out.getvalue())}


def record():
    """Return the whole record, with one entry a line."""
    parts = {
        "library": library(),
        "flags": {command: flags(command) for command in COMMANDS.split()},
        "same_values": {line: run(line) for line in SAME_VALUES},
        "same_shape": {line: run(line) for line in SAME_SHAPE},
    }
    return "".join(
        json.dumps([part, key, value], ensure_ascii=False) + "\n"
        for part, entries in parts.items()
        for key, value in entries.items()
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(record(), "utf-8")
