"""Screenshots of made-up games, drawn as the game and its clones lay them out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product

from PIL import Image, ImageDraw, ImageFont

from tilewise.game.rows import Row
from tools.screenshots.fonts import GAME_FAMILY, font_path

Box = tuple[float, float, float, float]
_KEYS = ("qwertyuiop", "asdfghjkl", ">zxcvbnm<")


@dataclass(frozen=True)
class Theme:
    """`tiles` and `letters` are the colours for grey, yellow and green.

    Some clones fill their `empty` tiles, and those of the row being `typed`. The game only outlines them.
    """

    page: str
    text: str
    outline: str
    key: str
    tiles: tuple[str, str, str]
    letters: tuple[str, str, str] = ("#f8f8f8",) * 3
    empty: str | None = None
    typed: str | None = None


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
_DARK, _BLACK = THEMES["dark"], ("#000",) * 3
CLONE_THEMES = {
    "white empty tiles": replace(
        _DARK, text="#000", tiles=("#6c757d", "#ffc107", "#198754"), empty="#fff", typed="#fff"
    ),
    "grey empty tiles": replace(_DARK, empty="#333333", typed="#818384"),
    "light boards": Theme(
        "#fafafa", "#000", "#fff", "#dbeafe", ("#e4e4e7", "#ffcc00", "#00cc88"), _BLACK, "#f1f1f3", "#d1d5db"
    ),
    "dark boards": Theme(
        "#1f2937",
        "#fff",
        "#000",
        "#6b7280",
        ("#374151", "#ffcc00", "#00cc88"),
        ("#fff", "#000", "#000"),
        "#111827",
        "#6b7280",
    ),
}
ALL_THEMES = (
    THEMES
    | CLONE_THEMES
    | {
        "nerdle": Theme(
            "#ffffff",
            "#000",
            "#989484",
            "#e2e8f0",
            ("#161803", "#820458", "#398874"),
            empty="#989484",
            typed="#989484",
        ),
        "dark nerdle": Theme(
            "#1f2937",
            "#fff",
            "#989484",
            "#475569",
            ("#161803", "#820458", "#398874"),
            empty="#989484",
            typed="#989484",
        ),
        "hollow": Theme(
            "#262626",
            "#e8dab2",
            "#e8dab2",
            "#555",
            ("#262626", "#d8a657", "#8ec07c"),
            ("#e8dab2", "#262626", "#262626"),
        ),
    }
    | {"coloured letters": replace(_DARK, tiles=("#24402c",) * 3, letters=("#ccc", "#fd4", "#5e5"))}
)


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
def font(family: str, size: float, subset: str = "latin") -> ImageFont.FreeTypeFont:
    """Return the bold face of an installed family."""
    return ImageFont.truetype(font_path(family, subset=subset), size, layout_engine=ImageFont.Layout.BASIC)


def draw(scene: Scene) -> Image.Image:
    """Draw the whole screen: a header, the board and the keyboard."""
    theme, rows = ALL_THEMES[scene.theme], max(6, len(scene.rows))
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


def draw_boards(scene: Scene, across: int, guesses: int, apart: float = 0.35) -> Image.Image:
    """Draw a game whose rows have a pattern for each board, `across` boards to a line and `apart` tiles apart."""
    boards = len(scene.rows[0].patterns)
    left, top, right, bottom = *scene.box(0, 0)[:2], *scene.box(guesses - 1, scene.length - 1)[2:]
    step_x, step_y = right - left + apart * scene.tile, bottom - top + apart * scene.tile
    size = round(2 * left + across * step_x), round(2 * top + math.ceil(boards / across) * step_y)
    image = Image.new("RGB", size, ALL_THEMES[scene.theme].page)
    for board in range(boards):
        rows = [Row(row.guess, row.patterns[board]) for row in scene.rows if row.patterns[board]]
        one = replace(scene, rows=rows, typed="" if rows[-1].solved else scene.typed)
        for row, column in product(range(guesses), range(scene.length)):
            x, y, end_x, end_y = map(round, one.box(row, column))
            corner = x + round(board % across * step_x), y + round(board // across * step_y)
            image.paste(_tile(one, row, column, (end_x - x, end_y - y)), corner)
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
    theme = ALL_THEMES[scene.theme]
    tile, edges = Image.new("RGB", size, theme.page), (0, 0, size[0] - 1, size[1] - 1)
    pen, radius = ImageDraw.Draw(tile), round(scene.rounding * scene.tile)
    if row < len(scene.rows):
        colour = int(scene.rows[row].pattern[column])
        letter, ink = scene.rows[row].guess[column], theme.letters[colour]
        fill: str | None = theme.tiles[colour]
        pen.rounded_rectangle(edges, radius, fill, theme.outline if fill == theme.page else None, 2)
    else:
        letter, ink = scene.typed[column : column + 1] if row == len(scene.rows) else "", theme.text
        is_current = row == len(scene.rows) and not any(each.solved for each in scene.rows)
        fill = theme.typed if is_current else theme.empty
        outline = fill or (theme.key if letter else theme.outline)
        pen.rounded_rectangle(edges, radius, fill, outline, round(scene.tile / 30) or 1)
    capital = letter if letter == "ß" else letter.upper()
    face = font(scene.family, scene.letter * scene.tile, "latin" if capital <= "ÿ" else "latin-ext")
    pen.text((size[0] / 2, size[1] / 2), capital, ink, face, "mm")
    return tile


def _draw_keyboard(pen: ImageDraw.ImageDraw, scene: Scene, top: float, width: float) -> None:
    theme, pitch = ALL_THEMES[scene.theme], width + 0.1 * scene.tile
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
