"""Every named game, language and length meets every question of the API, through each door that has the question.

A question gives a result or a TilewiseError, and the doors give the same one. The lists are cut short to keep it quick.
"""

import inspect
import io
import json
import pkgutil
import random
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import tilewise
from tilewise import TilewiseError, api, bridge, new_game
from tilewise.api import chat, lab, proving, sealed_words, trees
from tilewise.cli.main import main
from tilewise.game.presets import GAMES
from tilewise.words.languages import LANGUAGES
from tilewise.words.manifest import LENGTHS

FEW = {"top_n": 40}
SETUPS = {
    # Equations have no frequencies to cut the list by.
    **{name: {"game": name} | ({} if name == "nerdle" else FEW) for name in GAMES},
    **{code: {"language": code} | FEW for code in LANGUAGES},
    **{f"{length} letters": {"length": length} | FEW for length in LENGTHS if length != 5},
    "hard": {"hard": True} | FEW,
}
BLANK_PICTURE = b"\xff" * (4 * 120 * 120)
GRID = "Wordle 1,234 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n"
QUICK = {"strategy": "entropy"}


@dataclass(frozen=True)
class Case:
    """A game with its `answers`, a `word` that has not been played, and the `settings` that make it."""

    settings: dict
    game: tilewise.Game
    answers: list[str]
    word: str

    @property
    def rows(self):
        return [str(row) for row in self.game.rows]

    @property
    def flags(self):
        options = ((f"--{name.replace('_', '-')}", value) for name, value in self.settings.items())
        return [flag if value is True else f"{flag}={value}" for flag, value in options]


@cache
def case_of(setup, stage):
    """By the "middle", one row has been played, or three where the list is long. By the "end", each answer has too."""
    game, draw = new_game(**SETUPS[setup]), random.Random(setup)
    *answers, word = draw.sample(game.candidates, game.boards + 1)
    others = [each for each in game.candidates if each not in (*answers, word)]
    misses = draw.sample(others, 1 if "top_n" in SETUPS[setup] else 3)
    for guess in {"start": [], "middle": misses, "end": misses + answers}[stage]:
        game = game.play(guess, *answers)
    return Case(SETUPS[setup], game, answers, word)


@dataclass(frozen=True)
class Ask:
    """How each door asks a question. Each function takes the case.

    `arguments` are the keywords of the function in `api`, beside the game. `request` is the bridge's command, with the
    `fields` if they are not those keywords. `command` is the command line, where ROWS stands for the game's rows.
    `call` stands in for keywords that a function does not take. `printed` is the field that holds a bare result.
    `data` is the request's buffer. `refusal` is the code that even plain Wordle gets.
    """

    arguments: Callable = lambda case: {}
    request: str | None = None
    fields: Callable | None = None
    command: Callable | None = None
    stage: str = "middle"
    call: Callable | None = None
    printed: str | None = None
    data: bytes | None = None
    refusal: str | None = None


ROWS = object()


def word(case):
    return {"word": case.word}


def answer(case):
    return {"answer": case.answers}


def answers(case):
    return {"answers": case.answers}


def hidden(case):
    return [] if case.game.absurdle else case.answers


def each(flag, values):
    return [f"{flag}={value}" for value in values]


def letters(case):
    return "".join(filter(str.isalpha, case.word))[:2]


def fetched(case):
    saved = {}
    return sealed_words.fetch_puzzle_word(
        case.game, Path("not yet there"), lambda day: "light", saved.__setitem__
    )


QUESTIONS = {
    "advice.status": Ask(request="game.status"),
    "advice.check": Ask(word, "game.check"),
    "advice.patterns": Ask(word, "game.patterns"),
    "advice.lies": Ask(),
    "advice.suggest": Ask(command=lambda case: ["suggest", ROWS], request="game.suggest"),
    "advice.next_guess": Ask(lambda case: QUICK),
    "advice.trap": Ask(),
    "advice.obscure_word": Ask(lambda case: {"score": 9}, "lexicon.obscure"),
    "advice.best_opener": Ask(word, "lexicon.opener"),
    "chat.could_have_been": Ask(
        lambda case: {"result": case.game.rows[0].patterns[:1], "answer": case.answers[0]},
        "chat.rows",
        lambda case: {"patterns": case.game.rows[0].patterns[:1], "answer": case.answers[0]},
    ),
    "chat.read_chat": Ask(
        lambda case: {"chat": GRID.encode()}, "chat.read", lambda case: {}, data=GRID.encode()
    ),
    "chat.report_day": Ask(
        lambda case: {"chat": chat.read_chat("🟩" * len(case.word)), "puzzle": None, "answer": case.word}
    ),
    "explore.groups": Ask(lambda case: {"guess": case.word}),
    "explore.why": Ask(lambda case: {"guess": case.word}, "explore.why", word),
    "explore.letter_table": Ask(request="explore.letters"),
    "explore.sacrifice": Ask(
        lambda case: {"letters": letters(case)},
        "explore.sacrifice",
        command=lambda case: ["sacrifice", ROWS, "--letters", letters(case)],
    ),
    "games.without_late_rows": Ask(stage="end"),
    "grids.read_grids": Ask(lambda case: {"text": GRID}, "grids.read"),
    "hints.hints": Ask(
        lambda case: {"level": 6} | answer(case),
        command=lambda case: ["hint", ROWS, "--level=6", *each("--answer", case.answers)],
    ),
    "hints.hint_cards": Ask(answer, "hints.cards"),
    "hints.check_word": Ask(
        word, "hints.check", command=lambda case: ["hint", ROWS, f"--check={case.word}"], printed="verdicts"
    ),
    "hints.colour_rows": Ask(answer, "hints.colour", answers),
    "lab.play": Ask(call=lambda case: lab.play(case.game, case.answers, **QUICK)),
    "lab.watch": Ask(
        lambda case: QUICK | {"answers": hidden(case)},
        "lab.play",
        lambda case: {"options": QUICK, "answers": hidden(case)},
        lambda case: ["play", *hidden(case), "--strategy=entropy"],
        stage="start",
    ),
    "lab.benchmark": Ask(
        lambda case: QUICK | {"games": 1},
        "lab.bench",
        lambda case: {"options": QUICK, "games": 1},
        lambda case: ["bench", "--strategy=entropy", "--games=1"],
        stage="start",
    ),
    "lab.compare": Ask(
        lambda case: {"a": "letters", "b": "letters", "games": 1},
        "lab.compare",
        lambda case: {side: {"options": {"strategy": "letters"}} for side in "ab"} | {"games": 1},
        lambda case: ["compare", "letters", "letters", "--games=1"],
        stage="start",
    ),
    "lab.openers": Ask(request="lab.openers", command=lambda case: ["openers"], stage="start"),
    "lab.cheat_sheet": Ask(lambda case: QUICK, "lab.cheat_sheet", lambda case: {"options": QUICK}),
    "lab.pattern_matrix": Ask(),
    "lexicon.look_up": Ask(word, "lexicon.look_up"),
    "links.make_link": Ask(),
    "links.new_link": Ask(command=lambda case: ["link", ROWS]),
    "links.check_hint_link": Ask(answer, "links.check", answers),
    "picture.read_picture": Ask(
        lambda case: {"pixels": BLANK_PICTURE, "width": 120, "height": 120},
        "picture.read",
        lambda case: {"width": 120, "height": 120},
        data=BLANK_PICTURE,
        refusal="no_board",
    ),
    "practice.start_practice": Ask(lambda case: {"seed": 1}, "practice.start"),
    "practice.play_practice": Ask(
        lambda case: word(case) | answer(case), "practice.play", lambda case: word(case) | answers(case)
    ),
    "proving.prove_openers": Ask(),
    "proving.start_proof": Ask(call=lambda case: proving.start_proof(case.game, tilewise.Options())),
    "repair.repair": Ask(request="repair.find"),
    "review.review": Ask(request="review.game", command=lambda case: ["review", ROWS], stage="end"),
    "review.with_guesses": Ask(lambda case: {"guesses": case.answers} | answers(case)),
    "sealed_words.puzzle_word": Ask(),
    "sealed_words.fetch_puzzle_word": Ask(call=fetched),
    "share_text.share_text": Ask(request="share_text.write", stage="end"),
    "summary.overview": Ask(command=lambda case: ["suggest", ROWS, "--strategy=entropy"]),
    "trees.tree": Ask(lambda case: QUICK, command=lambda case: ["tree", ROWS, "--strategy=entropy"]),
    "trees.check_tree": Ask(call=lambda case: trees.check_tree(case.game, trees.tree(case.game, **QUICK))),
    "turns.read_line": Ask(lambda case: {"line": case.word}),
    "turns.add_row": Ask(
        lambda case: word(case) | {"colours": case.game.play(case.word, *case.answers).rows[-1].pattern}
    ),
}


def function_named(name):
    subject, function = name.split(".")
    return getattr(import_module(f"tilewise.api.{subject}"), function)


def through_the_library(name, ask, case):
    try:
        return (
            ask.call(case) if ask.call else function_named(name)(game=case.game, **ask.arguments(case))
        ), None
    except TilewiseError as error:
        return None, error.code


def through_the_bridge(ask, case):
    fields = (ask.fields or ask.arguments)(case)
    game = case.settings | {"rows": case.rows}
    request = {"id": 1, "command": ask.request, "game": game, "in_parts": True, **fields}
    reply = json.loads(bridge.handle(json.dumps(request), ask.data))
    while reply.get("done") is False:
        reply = json.loads(bridge.handle('{"id": 1, "command": "next", "in_parts": true}'))
    return reply.get("result"), reply.get("error", {}).get("code")


def through_the_command_line(ask, case):
    parts = [part for each in ask.command(case) for part in (case.rows if each is ROWS else [each])]
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
        main([*parts, *case.flags, "--json"])
    reply = json.loads(out.getvalue())
    return (None, reply["error"]["code"]) if "error" in reply else (reply, None)


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_game_gets_the_same_answer_from_every_door(name, monkeypatch, tmp_path):
    monkeypatch.setenv("TILEWISE_DATA", str(tmp_path))
    ask, refusals = QUESTIONS[name], {}
    for setup in SETUPS:
        case = case_of(setup, ask.stage)
        result, refusal = through_the_library(name, ask, case)
        refusals[setup] = refusal
        result = {ask.printed: result} if ask.printed and not refusal else result
        if ask.request:
            assert through_the_bridge(ask, case) == (json.loads(api.dumps(result, None)), refusal), setup
        if ask.command:
            expected = json.loads(api.dumps(result, case.game.words.voice))
            printed, code = through_the_command_line(ask, case)
            # A command may print several results as one object.
            assert (printed and {key: printed[key] for key in expected or ()}, code) == (expected, refusal), (
                setup
            )
    # Otherwise the question above is put wrongly, and only its refusal would be tested.
    assert refusals["wordle"] == ask.refusal


def test_every_question_about_a_game_is_in_the_sweep():
    subjects = [import_module(f"tilewise.api.{each.name}") for each in pkgutil.iter_modules(api.__path__)]
    questions = {
        f"{subject.__name__.rpartition('.')[2]}.{name}"
        for subject in subjects
        for name, function in inspect.getmembers(subject, inspect.isfunction)
        if function.__module__ == subject.__name__
        and name[0] != "_"
        and "game" in inspect.signature(function).parameters
    }
    assert questions == set(QUESTIONS)


def test_every_request_about_a_game_is_in_the_sweep():
    commands = {
        f"{area.name}.{name}"
        for area in pkgutil.iter_modules(bridge.__path__)
        for name, command in getattr(import_module(f"tilewise.bridge.{area.name}"), "COMMANDS", {}).items()
        if "request.game()" in inspect.getsource(command)
    }
    assert commands == {ask.request for ask in QUESTIONS.values() if ask.request}


def test_the_librarys_functions_are_the_apis_own():
    functions = filter(inspect.isfunction, (getattr(tilewise, name) for name in tilewise.__all__))
    assert {function.__module__.rpartition(".")[0] for function in functions} == {"tilewise.api"}
