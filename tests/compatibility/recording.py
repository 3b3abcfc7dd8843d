"""What a release's manual promises to programs. To record a release, run this with its Python."""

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

COMMANDS = (
    "bench chat daily define hint history link openers play practice read "
    "review sacrifice seal solve suggest tree"
)
# Only what docs/library.md shows. Everything else may change.
MEMBERS = {
    "Game": "add play undo rows words rules under candidates chance outcome won guess_limit guesses_left violation "
    "each_board open_boards fitting legal chance_of",
    "Row": "guess pattern",
    "WordList": "from_words top words",
    "Advice": "suggestions proven win_chance",
    "Suggestion": "word rank score estimate possible chance worst",
    "Benchmark": "games total mean worst lost histogram played unsolved hardest",
    "Played": "answers guesses solved lost",
    "Ladder": "hints next",
    "Hint": "text chance advice",
    "Verdict": "fits text reasons",
    "Explanation": "bits expected_left worst_left groups",
    "Group": "pattern count chance words",
    "Lie": "row slot chance colour",
    "Sacrifices": "suggestions tests",
    "Diagnosis": "message sure question repairs",
    "Repair": "message chance game",
    "Review": "skill luck solver moves",
    "Move": "sentence luck",
    "Sense": "part text of",
    "Use": "number date",
    "Chat": "days day notes",
    "RowWords": "pattern count words",
    "Shared": "kind game options answers level day clue",
    "TilewiseError": "code message details",
}
FILES = {
    "words.txt": "añejo\nanexo\nabajo\nbajos\n",
    "targets.txt": "light\nlimit\nwoozy\n",
    "grid.txt": "Wordle 1,234 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n",
    "tree.txt": "light GGGGG1\nlight GGBBG1 limit GGGGG2\n",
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
    f"suggest {TWO_ROWS} {CLASSIC} --ultra --guesses 4 --friends grid.txt",
    "suggest --game nerdle 48-32=16:11102200 7*9-3=60:22020200 --strategy entropy --limit 1",
    "suggest --game fibble --list original cigar:12001 trice:22221 --strategy entropy --limit 1",
    "suggest --game peaks --list original mommy:00000 flesh:10101 --strategy entropy --limit 1",
    "suggest --game word500 --list original crane:21000 sloth:11000 --strategy entropy --limit 1",
    f"tree {TWO_ROWS} --list original",
    f"tree {TWO_ROWS} --list original --check tree.txt",
    "openers --list all --top-n 20 --prove",
    "history cigar --date 2022-01-01",
]
# These depend on the past answers, the weights of a list, the day or the reach of the search.
SAME_SHAPE = [
    "suggest --language tr --top-n 50 --strategy entropy --limit 1",
    f"suggest {TWO_ROWS}",
    "suggest salet:00111 title:01112",
    f"review {TWO_ROWS} light:22222 --list original",
    "practice --list original --seed 1 <q",
    f"link {TWO_ROWS} --level 2",
    "link --answer light --practice",
    "history",
    "define tarsi",
    "chat grid.txt",
    "chat grid.txt --answer light",
    f"hint {TWO_ROWS} --list original --answer light --meaning",
    "bench --since 2022-01-01 --until 2022-01-01 --strategy letters",
]


def parameters(function):
    """Return the name, kind and default of each parameter."""
    written = inspect.signature(function).parameters.values()
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in written
    ]


def samples():
    """Return one value of each class in `MEMBERS`."""
    game = tilewise.new_game("original", rows=TWO_ROWS)
    advice, result = tilewise.suggest(game, "entropy"), tilewise.benchmark(game, "entropy")
    ladder, groups = tilewise.hints(game), tilewise.groups(game, "light")
    diagnosis, review = (
        tilewise.repair(game.add("light", "22221")),
        tilewise.review(game.add("light", "22222")),
    )
    values = [
        *(game, game.rows[0], game.words, advice, advice.suggestions[0], result, result.played[0]),
        *(ladder, ladder.hints[0], tilewise.check_word(game, "might")[0], groups, groups.groups[0]),
        tilewise.lies(tilewise.new_game(game="fibble", rows="cigar:12001"))[0],
        *(tilewise.sacrifice(game), diagnosis, diagnosis.repairs[0], review, review.moves[0]),
        *(tilewise.define("light")[0], tilewise.history("cigar")[0], tilewise.read_chat(FILES["grid.txt"])),
        *(tilewise.could_have_been("02222", "light")[0], tilewise.open_link(tilewise.make_link(game))),
        tilewise.TilewiseError("code", "message"),
    ]
    return dict(zip(MEMBERS, values, strict=True))


def library():
    """Map each function and member to its parameters, and each class and plain value to None."""
    found = {name: getattr(tilewise, name) for name in tilewise.__all__}
    for owner, value in samples().items():
        found |= {f"{owner}.{name}": getattr(value, name) for name in MEMBERS[owner].split()}
    return {name: parameters(each) if inspect.isroutine(each) else None for name, each in found.items()}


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
