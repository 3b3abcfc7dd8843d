"""Seeded trials of the reader: a made-up game, drawn and spoilt as real screenshots are."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from PIL import Image

from tilewise.errors import TilewiseError
from tilewise.feedback.patterns import encode
from tilewise.feedback.wordle import pattern_of
from tilewise.formats.picture import read_screenshot
from tilewise.game.rows import Row
from tilewise.words.manifest import load_list
from tools.screenshots import mishaps
from tools.screenshots.drawing import CLONE_THEMES, THEMES, Scene, draw, draw_boards
from tools.screenshots.fonts import HELD_OUT_FAMILIES

OUTCOMES = ("right", "right, flagged", "wrong, flagged", "refused", "wrong in silence")
CONDITIONS: dict[str, Sequence[mishaps.Mishap]] = {
    "clean": [mishaps.crop],
    "unseen fonts": [mishaps.crop],
    "off the list": [mishaps.crop],
    "animated": [mishaps.crop],
    "tight crop": [mishaps.crop_tightly],
    "in a chat": [mishaps.crop, mishaps.embed],
    "dimmed": [mishaps.dim, mishaps.crop],
    "washed out": [mishaps.crop, mishaps.fringe, mishaps.wash_out],
    "poor JPEG": [mishaps.crop, mishaps.compress],
    "tiny": [mishaps.crop, mishaps.shrink],
    "tiny poor JPEG": [mishaps.crop, mishaps.shrink, mishaps.compress],
    "scribbles": [mishaps.scribble, mishaps.crop],
    "toast": [mishaps.toast, mishaps.crop],
    "filled empty tiles": [],
    "tilted": [mishaps.crop, mishaps.tilt],
    "turned": [mishaps.crop, mishaps.turn],
    "2 boards": [],
    "4 boards": [],
    "8 boards": [],
}
_BOARD_THEMES = ("light boards", "dark boards", "dark", "light")


def make_game(random: Random) -> list[Row]:
    """Play up to six rows as a person might: common words, most of which fit what is known."""
    words = load_list("open")
    fitting, weights = np.arange(len(words)), np.exp(1.3 * words.frequency)
    answer, rows = random.choices(words.words, words.prior.tolist())[0], []
    for _ in range(random.choice([1, 2, 3, 4, 6, 6, 6, 6])):
        pool = fitting if random.random() < 0.8 else np.arange(len(words))
        guess = words.words[random.choices(pool.tolist(), weights[pool].tolist())[0]]
        rows.append(Row(guess, pattern_of(guess, answer)))
        fitting = fitting[words.patterns.of_guess(guess, fitting) == encode(rows[-1].pattern)]
        if guess == answer:
            break
    return rows


def make_boards_game(random: Random, boards: int) -> list[Row]:
    """Play common words on several boards, and now and then one of the answers."""
    words = load_list("open")
    answers = random.choices(words.words, words.prior.tolist(), k=boards)
    guesses = random.choices(words.words, words.prior.tolist(), k=random.randint(1, 4))
    guesses += random.sample(answers, random.randint(0, boards - 1))
    return [
        Row(
            guess,
            "/".join("" if answer in guesses[:turn] else pattern_of(guess, answer) for answer in answers),
        )
        for turn, guess in enumerate(guesses)
    ]


def _boards_trial(random: Random, boards: int, theme: str) -> tuple[Image.Image, Sequence[Row]]:
    scene = Scene(
        make_boards_game(random, boards),
        theme,
        tile=random.uniform(24, 50),
        gap=random.uniform(0.08, 0.15),
        letter=random.uniform(0.55, 0.75),
        stretch=random.uniform(1, 2),
        rounding=random.uniform(0, 0.15),
        typed="mould"[: random.randint(0, 5)],
    )
    across = random.choice([2, min(boards, 4)])
    return draw_boards(scene, across, boards + 5, random.uniform(0.2, 1)), scene.rows


def make_trial(condition: str, seed: int) -> tuple[Image.Image, Sequence[Row]]:
    """Return a picture and its true rows. Seeds take the themes in turn."""
    random = Random(f"{condition} {seed}")
    if condition.endswith(" boards"):
        return _boards_trial(
            random, int(condition.split(maxsplit=1)[0]), _BOARD_THEMES[seed % len(_BOARD_THEMES)]
        )
    rows = make_game(random)
    scene = Scene(
        rows,
        list(THEMES)[seed % len(THEMES)],
        tile=36 * 5 ** random.random(),
        gap=random.uniform(0.07, 0.12),
        letter=random.uniform(0.48, 0.66),
        margin=random.uniform(0.4, 2),
        key_width=random.uniform(0.5, 0.9),
        typed="" if rows[-1].pattern == "22222" else "mould"[: random.randint(0, 5)],
    )
    scene = _vary(scene, condition, random)
    image = draw(scene)
    for mishap in CONDITIONS[condition]:
        image = mishap(image, scene, random)
    return image, scene.rows


def _vary(scene: Scene, condition: str, random: Random) -> Scene:
    if condition == "unseen fonts":
        shape = random.uniform(0.9, 1.3), random.uniform(0, 0.2), random.uniform(0.05, 0.2)
        return replace(
            scene, family=random.choice(HELD_OUT_FAMILIES), stretch=shape[0], rounding=shape[1], gap=shape[2]
        )
    if condition == "filled empty tiles":
        return replace(scene, theme=random.choice(list(CLONE_THEMES)))
    if condition == "off the list":
        guess = list(scene.rows[0].guess)
        guess[random.randrange(5)] = random.choice(load_list().alphabet)
        return replace(scene, rows=[Row("".join(guess), scene.rows[0].pattern), *scene.rows[1:]])
    if condition == "animated" and scene.rows[-1].pattern == "22222":
        times = random.uniform(20, 100) - 10 * np.arange(5)
        lifts = np.interp(times, [20, 40, 50, 60, 80, 100], [0, 0.5, -0.08, 0.25, -0.03, 0])
        return replace(scene, lifts=dict(enumerate(lifts.tolist())))
    if condition == "animated":
        return replace(scene, squashes={4: random.uniform(0.2, 1)}, typed="")
    return scene


def outcome(image: Image.Image, rows: Sequence[Row]) -> str:
    """Read a picture, and return one of OUTCOMES. A mistake is flagged only if every wrong tile is marked."""
    try:
        reading = read_screenshot(np.asarray(image.convert("RGB")), load_list())
    except TilewiseError:
        return "refused"
    if reading.played == tuple(rows):
        return "right, flagged" if reading.doubtful or reading.warnings else "right"
    if len(reading.played) != len(rows):
        return "wrong, flagged" if any("missing" in text for text in reading.warnings) else "wrong in silence"
    if len(reading.boxes) != len(rows[0].patterns):
        return (
            "wrong, flagged" if any("left out" in text for text in reading.warnings) else "wrong in silence"
        )
    wrong = {tile[:2] for tile in _tiles(rows) ^ _tiles(reading.played)}
    return (
        "wrong, flagged"
        if wrong <= {(doubt.row, doubt.column) for doubt in reading.doubtful}
        else "wrong in silence"
    )


def _tiles(rows: Sequence[Row]) -> set[tuple[int, int, int, str, str]]:
    return {
        (number, column, board, row.guess[column], colour)
        for number, row in enumerate(rows)
        for board, pattern in enumerate(row.patterns)
        for column, colour in enumerate(pattern)
    }
