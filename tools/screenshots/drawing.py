"""Screenshots of made-up games, drawn as the game and its clones lay them out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from tilewise.rules.rows import Row
from tools.screenshots.fonts import GAME_FAMILY, font_path

Box = tuple[float, float, float, float]
_KEYS = ("qwertyuiop", "asdfghjkl", ">zxcvbnm<")


@dataclass(frozen=True)
class Theme:
    """`tiles` and `letters` are the colours for grey, yellow and green."""

    page: str
    text: str
    outline: str
    key: str
    tiles: tuple[str, str, str]
    letters: tuple[str, str, str] = ("#f8f8f8",) * 3


THEMES = {
    "dark": Theme("#121213", "#f8f8f8", "#3a3a3c", "#818384", ("#3a3a3c", "#b59f3b", "#538d4e")),
    "light": Theme("#ffffff", "#000000", "#d3d6da", "#d3d6da", ("#787c7e", "#c9b458", "#6aaa64")),
    "dark high contrast": Theme(
        "#121213", "#f8f8f8", "#3a3a3c", "#818384", ("#3a3a3c", "#85c0f9", "#f5793a")
    ),
    "light high contrast": Theme(
        "#ffffff",
        "#000000",
        "#d3d6da",
        "#d3d6da",
        ("#787c7e", "#85c0f9", "#f5793a"),
        ("#fff", "#000", "#000"),
    ),
    "slate clone": Theme("#0f172a", "#ffffff", "#475569", "#475569", ("#334155", "#eab308", "#22c55e")),
    "pale clone": Theme("#fbfcff", "#393e4c", "#dee1e9", "#dce1ed", ("#a4aec4", "#f3c237", "#79b851")),
}


@dataclass(frozen=True)
class Scene:
    """A game on a screen. `tile` is in pixels, and the other measures are shares of it.

    `lifts` and `squashes` move tiles of the last row, by column, as the game's animations do.
    """

    rows: Sequence[Row]
    theme: str = "dark"
    family: str = GAME_FAMILY
    tile: float = 62
    gap: float = 0.085
    letter: float = 0.54
    stretch: float = 1
    rounding: float = 0
    margin: float = 0.6
    header: float = 1.4
    key_width: float | None = 0.6
    typed: str = ""
    lifts: Mapping[int, float] = field(default_factory=dict)
    squashes: Mapping[int, float] = field(default_factory=dict)

    @property
    def length(self) -> int:
        """The tiles in a row."""
        return len(self.rows[0].guess) if self.rows else 5

    @property
    def width(self) -> int:
        """The screen's width."""
        return round(self.tile * (self.length * (self.stretch + self.gap) + 2 * self.margin))

    def box(self, row: float, column: float) -> Box:
        """Return the left, top, right and bottom of a tile."""
        left = self.tile * (self.margin + self.gap / 2 + column * (self.stretch + self.gap))
        top = self.tile * (self.header + row * (1 + self.gap))
        return left, top, left + self.tile * self.stretch, top + self.tile


@cache
def font(family: str, size: float) -> ImageFont.FreeTypeFont:
    """Return the bold face of an installed family."""
    return ImageFont.truetype(font_path(family), size, layout_engine=ImageFont.Layout.BASIC)


def draw(scene: Scene) -> Image.Image:
    """Draw the whole screen: a header, the board and the keyboard."""
    theme, rows = THEMES[scene.theme], max(6, len(scene.rows))
    image = Image.new("RGB", (scene.width, round(scene.box(rows + 3.4, 0)[1])), theme.page)
    pen = ImageDraw.Draw(image)
    pen.text(
        (scene.width / 2, scene.tile * 0.4), "Wordle", theme.text, font(scene.family, scene.tile / 2), "mm"
    )
    pen.line((0, scene.tile * 0.85, scene.width, scene.tile * 0.85), theme.outline)
    for row in range(rows):
        for column in range(scene.length):
            _place_tile(image, scene, row, column)
    if scene.key_width:
        _draw_keyboard(pen, scene, scene.box(rows, 0)[1] + 0.1 * scene.tile, scene.key_width * scene.tile)
    return image


def _place_tile(image: Image.Image, scene: Scene, row: int, column: int) -> None:
    left, top, right, bottom = map(round, scene.box(row, column))
    tile = _tile(scene, row, column, (right - left, bottom - top))
    if row == len(scene.rows) - 1:
        height = max(round(tile.height * scene.squashes.get(column, 1)), 1)
        top += (tile.height - height) // 2 - round(scene.lifts.get(column, 0) * scene.tile)
        tile = tile.resize((tile.width, height))
    image.paste(tile, (left, top))


def _tile(scene: Scene, row: int, column: int, size: tuple[int, int]) -> Image.Image:
    theme = THEMES[scene.theme]
    tile, edges = Image.new("RGB", size, theme.page), (0, 0, size[0] - 1, size[1] - 1)
    pen, radius = ImageDraw.Draw(tile), round(scene.rounding * scene.tile)
    if row < len(scene.rows):
        colour = int(scene.rows[row].pattern[column])
        letter, ink = scene.rows[row].guess[column], theme.letters[colour]
        pen.rounded_rectangle(edges, radius, theme.tiles[colour])
    else:
        letter, ink = scene.typed[column : column + 1] if row == len(scene.rows) else "", theme.text
        pen.rounded_rectangle(
            edges, radius, None, theme.key if letter else theme.outline, round(scene.tile / 30) or 1
        )
    pen.text(
        (size[0] / 2, size[1] / 2), letter.upper(), ink, font(scene.family, scene.letter * scene.tile), "mm"
    )
    return tile


def _draw_keyboard(pen: ImageDraw.ImageDraw, scene: Scene, top: float, width: float) -> None:
    theme, pitch = THEMES[scene.theme], width + 0.1 * scene.tile
    played = sorted(
        (colour, letter) for row in scene.rows for letter, colour in zip(row.guess, row.pattern, strict=True)
    )
    colours = {letter: (theme.tiles[int(colour)], theme.letters[int(colour)]) for colour, letter in played}
    for line, keys in enumerate(_KEYS):
        for number, key in enumerate(keys):
            x, y = (
                scene.width / 2 + (number - (len(keys) - 1) / 2) * pitch,
                top + (0.5 + line * 1.1) * scene.tile,
            )
            fill, ink = colours.get(key, (theme.key, theme.text))
            edges = (x - width / 2, y - 0.48 * scene.tile, x + width / 2, y + 0.48 * scene.tile)
            pen.rounded_rectangle(edges, scene.tile / 15, fill)
            pen.text((x, y), key.upper(), ink, font(scene.family, scene.tile / 3), "mm")
