"""Training samples for the letter model: glyphs stretched, blurred, scribbled on and partly hidden."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tilewise.arrays import Indices
from tilewise.formats.picture.model import (
    CAP_HEIGHT,
    LETTERS,
    SYMBOLS,
    WINDOW_HEIGHT,
    WINDOW_WIDTH,
    Model,
    features,
)
from tilewise.formats.picture.raster import Shades
from tools.screenshots.fonts import GAME_FAMILY, SYMBOL_FAMILIES, TRAINING_FAMILIES, font_path

_FINE = 2
_DRAWN = 8
_BANK = 4000
_GAME_SHARE = 0.45
_TILTS = (0, 0, 0, -3, 3)


@dataclass(frozen=True)
class _Course:
    """A model's fonts, the game's own among them, and signs that it must learn are none of its own."""

    families: tuple[str, ...]
    game_family: str
    others: str


_COURSES = {
    LETTERS: _Course(TRAINING_FAMILIES, GAME_FAMILY, "234579?+#&   "),
    SYMBOLS: _Course(SYMBOL_FAMILIES, "quicksand", "ACEFHKMNPRUWY?#      "),
}


@dataclass(frozen=True)
class Parts:
    """What samples are put together from. `glyphs` is [faces, signs, y, x], at twice the window's size."""

    model: Model
    glyphs: Shades
    face_chances: Shades
    row_filters: Shades
    column_filters: Shades
    strokes: Shades
    covers: Shades
    noise: Shades


def make_parts(fonts: Path, model: Model, random: np.random.Generator) -> Parts:
    """Draw the glyphs of the training fonts in `fonts`, and banks of everything that spoils them."""
    course = _COURSES[model]
    paths = [
        font_path(family, weight, fonts) for family in course.families for weight in range(500, 900, 100)
    ]
    faces = [(path, tilt) for path in paths if path.exists() for tilt in _TILTS]
    like_game = np.array(
        [path.name.startswith(course.game_family) and "-500-" not in path.name for path, _ in faces]
    )
    drawn = {face: _glyphs(*face, model.signs.upper() + course.others) for face in set(faces)}
    return Parts(
        model,
        np.stack([drawn[face] for face in faces]),
        np.where(like_game, _GAME_SHARE / like_game.sum(), (1 - _GAME_SHARE) / (~like_game).sum()),
        _filters(WINDOW_HEIGHT, 0.045, 0.55, random),
        _filters(WINDOW_WIDTH, 0.11, 0.8, random),
        np.stack([_stroke(random) for _ in range(_BANK)]),
        np.stack([_cover(random) for _ in range(_BANK)]),
        np.stack([_noise(random) for _ in range(_BANK)]),
    )


def make_batch(parts: Parts, size: int, random: np.random.Generator) -> tuple[Shades, Indices]:
    """Return the network's input for `size` fresh samples, and their letters."""

    def pick(bank: Shades, chance: float = 1) -> Shades:
        used = random.random((size, 1, 1)) < chance
        picked: Shades = bank[random.integers(len(bank), size=size)] * used
        return picked

    def between(low: float, high: float) -> Shades:
        return random.uniform(low, high, (size, 1, 1)).astype(np.float32)

    known = len(parts.model.signs)
    letters = random.integers(known + 1, size=size)
    signs = letters + (letters == known) * random.integers(parts.glyphs.shape[1] - known, size=size)
    glyphs = parts.glyphs[random.choice(len(parts.glyphs), size, p=parts.face_chances), signs]
    ink = pick(parts.row_filters) @ glyphs @ pick(parts.column_filters).swapaxes(1, 2)
    ink = ((ink - between(-0.05, 0.15)) * between(0.85, 1.4)).clip(0, 1)
    ink += pick(parts.strokes, 0.2) * between(0.2, 1.6).clip(0, 1) * (between(-0.5, 2.5).clip(0, 1) - ink)
    ink += pick(parts.noise, 0.7) * between(0, 0.4) ** 2
    hidden = np.maximum(pick(parts.covers, 0.5), pick(parts.strokes, 0.2))
    return features(ink.clip(0, 1), hidden), letters


def _glyphs(path: Path, tilt: int, signs: str) -> Shades:
    """Draw every sign as a tile does: centred on its advance, and not on its ink."""
    cap_height = -ImageFont.truetype(path, 1000).getbbox("H", anchor="ls")[1] / 1000
    font = ImageFont.truetype(path, CAP_HEIGHT * _DRAWN / cap_height)
    width, height, glyphs = WINDOW_WIDTH * _DRAWN, WINDOW_HEIGHT * _DRAWN, []
    for sign in signs:
        image = Image.new("L", (width, height))
        ImageDraw.Draw(image).text((width / 2, (height + CAP_HEIGHT * _DRAWN) / 2), sign, 255, font, "ms")
        glyphs.append(np.asarray(image.rotate(tilt).reduce(_DRAWN // _FINE), np.float32) / 255)
    return np.stack(glyphs)


def _filters(count: int, stretch: float, shift: float, random: np.random.Generator) -> Shades:
    """Make matrices [bank, count, fine] that each stretch, shift and blur one axis."""
    roughness = random.choice([0.5, 1.2], (_BANK, 1))
    centres = (np.arange(count) + 0.5 - count / 2) * np.exp(random.normal(0, stretch * roughness))
    centres += random.normal(0, shift * roughness)
    fine = (np.arange(count * _FINE) + 0.5) / _FINE - count / 2
    blur = 0.3 + 1.2 * random.random((_BANK, 1, 1)) ** 4
    weights = np.exp(-0.5 * ((centres[..., None] - fine) / blur) ** 2) / (blur * _FINE * np.sqrt(2 * np.pi))
    filters: Shades = np.where(weights > 1e-6, weights, 0).astype(np.float32)
    return filters


def _stroke(random: np.random.Generator) -> Shades:
    """Draw a pen's curve through or past the window."""
    size = np.array([WINDOW_WIDTH, WINDOW_HEIGHT]) * _DRAWN
    image, along = Image.new("L", tuple(size.tolist())), np.linspace(-1.5, 1.5, 24)[:, None]
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        start, heading, bend = random.random(2), random.normal(0, 0.7, 2), random.normal(0, 0.4, 2)
        points = (start + along * heading + along**2 * bend) * size
        width = round(_DRAWN * (0.7 + 5 * random.random() ** 2))
        ImageDraw.Draw(image).line(points.ravel().tolist(), 255, width, "curve")
    return np.asarray(image.reduce(_DRAWN), np.float32) / 255


def _cover(random: np.random.Generator) -> Shades:
    """Make the mask of a toast or a crop: mostly the top, else a corner, a side or the bottom."""
    # The lower the edge, the less there is to go by, and the more there is to learn.
    rows = (random.triangular(2, WINDOW_HEIGHT - 4, WINDOW_HEIGHT - 2) - np.arange(WINDOW_HEIGHT)).clip(0, 1)
    columns = (random.uniform(2, WINDOW_WIDTH) - np.arange(WINDOW_WIDTH)).clip(0, 1)
    rows, columns = rows[:: random.choice([1, 1, 1, 1, -1])], columns[:: random.choice([1, -1])]
    by_rows, by_columns = [(1, 0), (1, 1), (0, 1)][random.choice(3, p=[0.65, 0.23, 0.12])]
    return np.outer(rows**by_rows, columns**by_columns).astype(np.float32)


def _noise(random: np.random.Generator) -> Shades:
    """Make noise with a grain of one to four pixels."""
    grain = random.uniform(1, 4)
    coarse = random.normal(size=(round(WINDOW_HEIGHT / grain), round(WINDOW_WIDTH / grain))).astype(
        np.float32
    )
    return np.asarray(Image.fromarray(coarse).resize((WINDOW_WIDTH, WINDOW_HEIGHT)))
