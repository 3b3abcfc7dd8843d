"""What happens to a screenshot on its way to the reader. Each mishap takes the screen as `draw` made it."""

import io
from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance

from tools.screenshots.drawing import ALL_THEMES, Scene, font
from tools.screenshots.fonts import GAME_FAMILY

Mishap = Callable[[Image.Image, Scene, Random], Image.Image]
_PRAISE = ("Genius", "Magnificent", "Impressive", "Splendid", "Great", "Phew")
_PENS = ("#e61b1b", "#004de6", "#ffffff", "#000000", "#ffe600", "#26e600")


def crop(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Crop by hand, somewhere between the entered rows and the whole screen."""
    left, top = scene.box(0, 0)[:2]
    right, bottom = scene.box(len(scene.rows) - 1, scene.length - 1)[2:]
    spans = ((0, left), (0, top), (right, image.width), (bottom, image.height))
    left, top, right, bottom = (random.uniform(*span) for span in spans)
    return image.crop((left, top, right, bottom))


def crop_tightly(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Crop to the entered rows, cutting up to a quarter off the outer tiles."""
    left, top, right, bottom = (random.uniform(-0.05, 0.25) * scene.tile for _ in range(4))
    first, last = scene.box(0, 0), scene.box(len(scene.rows) - 1, scene.length - 1)
    return image.crop((first[0] + left, first[1] + top, last[2] - right, last[3] - bottom))


def toast(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Lay the game's message over the first row. A quarter of them are fading."""
    theme, face = ALL_THEMES[scene.theme], font(GAME_FAMILY, scene.tile * random.uniform(0.22, 0.28))
    text = _PRAISE[len(scene.rows) - 1] if "0" not in scene.rows[-1].pattern else "WRUNG"
    x, y = scene.width / 2, scene.box(0, 0)[1] + scene.tile * random.uniform(-0.2, 0.6)
    half_width, half_height = face.getlength(text) / 2 + face.size, face.size * 1.6
    covered = image.copy()
    pen = ImageDraw.Draw(covered)
    pen.rounded_rectangle(
        (x - half_width, y - half_height, x + half_width, y + half_height), face.size / 3, theme.text
    )
    pen.text((x, y), text, theme.page, face, "mm")
    return Image.blend(image, covered, min(random.uniform(0.1, 3.7), 1))


def dim(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Put the board behind the statistics panel, which has begun to fade in."""
    theme = ALL_THEMES[scene.theme]
    shade = Image.new("RGB", image.size, "black" if "dark" in scene.theme else theme.page)
    dimmed = Image.blend(image, shade, random.uniform(0.3, 0.65))
    panel = Image.new("RGB", image.size, theme.page)
    for text, size in (("STATISTICS", 0.25), ("637  97  16  100", 0.7), ("GUESS DISTRIBUTION", 0.25)):
        place = scene.box(random.uniform(0, 4), 0)[:2]
        ImageDraw.Draw(panel).text(place, text, theme.text, font(GAME_FAMILY, size * scene.tile))
    return Image.blend(dimmed, panel, random.uniform(0, 0.12))


def dialog(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Dim the screen, and lay a dialog over the last entered row and those below it."""
    dimmed = Image.blend(image, Image.new("RGB", image.size, "black"), random.uniform(0.2, 0.5))
    inset, row = random.uniform(-0.3, 0.4), len(scene.rows) - random.uniform(0.8, 1.05)
    left, top = scene.box(row, inset)[:2]
    right, bottom = scene.box(row + random.uniform(0.5, 2), scene.length - 1 - inset)[2:]
    pen = ImageDraw.Draw(dimmed)
    pen.rounded_rectangle((left, top, right, bottom), scene.tile / 5, random.choice(["#e4e4ee", "#2b2930"]))
    pen.text(
        (scene.width / 2, top + scene.tile / 2), "Well done!", "#888", font(GAME_FAMILY, scene.tile / 3), "mm"
    )
    return dimmed


def tilt(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Tilt by up to 45 degrees either way, and most often by little."""
    degrees = random.choice([-1, 1]) * 45 ** random.random()
    return image.rotate(
        degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=ALL_THEMES[scene.theme].page
    )


def turn(image: Image.Image, _scene: Scene, random: Random) -> Image.Image:
    """Lay the picture on its side, or on its head."""
    return image.rotate(random.choice([90, 180, 270]), expand=True)


def scribble(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Ring or strike through parts of the board with a pen."""
    marked, colour = image.copy(), random.choice(_PENS)
    pen, width = ImageDraw.Draw(marked), max(round(scene.tile * random.uniform(0.03, 0.12)), 1)
    for _ in range(random.randint(1, 3)):
        corners = [
            scene.box(random.uniform(-0.3, len(scene.rows)), random.uniform(-0.3, scene.length))[:2]
            for _ in range(3)
        ]
        if random.random() < 0.5:
            pen.line(corners, colour, width, "curve")
        else:
            xs, ys = zip(*corners, strict=True)
            pen.ellipse((min(xs), min(ys), max(xs), max(ys)), None, colour, width)
    return marked


def wash_out(image: Image.Image, _scene: Scene, random: Random) -> Image.Image:
    """Show the picture through a wrong colour profile and a night filter."""
    faded = ImageEnhance.Color(image).enhance(random.uniform(0.5, 1.3))
    gamma, black, warmth = random.uniform(0.7, 1.3), random.uniform(0, 30), random.uniform(0, 0.08)
    levels = black + (255 - black) * np.linspace(0, 1, 256) ** gamma
    return faded.point([round(level * (1 - warmth * channel)) for channel in range(3) for level in levels])


def fringe(image: Image.Image, _scene: Scene, _random: Random) -> Image.Image:
    """Give edges the coloured fringes of subpixel text."""
    red, green, blue = image.split()
    moved = [
        channel.transform(
            image.size, Image.Transform.AFFINE, (1, 0, shift, 0, 1, 0), Image.Resampling.BILINEAR
        )
        for channel, shift in ((red, -0.4), (blue, 0.4))
    ]
    return Image.merge("RGB", (moved[0], green, moved[1]))


def compress(image: Image.Image, _scene: Scene, random: Random) -> Image.Image:
    """Save as a poor JPEG."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=random.randint(15, 70))
    return Image.open(file).convert("RGB")


def shrink(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Scale down until a tile has 16 to 30 pixels."""
    scale = random.uniform(16, 30) / scene.tile
    method = random.choice([Image.Resampling.BILINEAR, Image.Resampling.LANCZOS, Image.Resampling.BOX])
    return image.resize((round(image.width * scale), round(image.height * scale)), method)


def embed(image: Image.Image, scene: Scene, random: Random) -> Image.Image:
    """Put the picture in a chat, among avatars and lines of text."""
    size = round(image.width * random.uniform(1.1, 4)), round(image.height * random.uniform(1.1, 2.5))
    chat = Image.new("RGB", size, random.choice(["#313338", "#ffffff", "#000000", "#e5ddd5", "#0b84fe"]))
    pen, step = ImageDraw.Draw(chat), round(scene.tile * 0.8)
    for y in range(0, chat.height, step):
        pen.ellipse((5, y, 5 + 0.8 * step, y + 0.8 * step), random.choice(_PENS))
        pen.text((step * 1.2, y), "GOT IT in four, HOW did you do?", "#999", font(GAME_FAMILY, step / 2))
    chat.paste(image, (random.randint(0, size[0] - image.width), random.randint(0, size[1] - image.height)))
    return chat
