"""A picture's rows, with everything about them that the player should check."""

from dataclasses import dataclass

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.formats.screenshot.decode import Evidence, Settled, rows_agree, settle
from tilewise.formats.screenshot.model import NO_LETTER, log_shares
from tilewise.formats.screenshot.raster import Pixels
from tilewise.formats.screenshot.search import find_board
from tilewise.formats.screenshot.tiles import Tiles
from tilewise.lists.words import WordList
from tilewise.rules.rows import Row

MAX_PICTURE_BYTES = 25_000_000
MAX_PIXELS = 40_000_000

_PLAIN, _SURE, _SEEN = 0.999, 0.99, 0.5
_CLEAR, _MOSTLY_HIDDEN = 0.02, 0.5
_WARNINGS = {
    "partial": "Some tiles are cut off, covered or still turning, so a row may be missing.",
    "several": "The picture shows more than one board. This is the largest.",
    "disagree": "No word on the list fits all these rows.",
}


@dataclass(frozen=True)
class Doubt:
    """A tile to confirm, counted from 0, and whether its letter, its colour or both are in doubt."""

    row: int
    column: int
    letter: bool
    colour: bool


@dataclass(frozen=True)
class Reading:
    """The entered rows of a picture. `box` is their (left, top, right, bottom) in pixels."""

    rows: tuple[Row, ...]
    doubts: tuple[Doubt, ...]
    warnings: tuple[str, ...]
    box: tuple[int, ...]

    def to_json(self) -> dict[str, object]:
        """Return the fields that the command line and the page share."""
        return {
            "rows": [str(row) for row in self.rows],
            "doubtful": [vars(doubt) for doubt in self.doubts],
            "warnings": list(self.warnings),
        }


def check_size(width: int, height: int) -> None:
    """Refuse a picture that is past the limit, or empty. Call this before decoding it."""
    if width * height > MAX_PIXELS:
        message = (
            f"The picture has {width:,} x {height:,} pixels; the limit is {MAX_PIXELS // 10**6} megapixels."
        )
        raise TilewiseError("too_large", message)
    if not width * height:
        raise TilewiseError("bad_picture", "The picture is empty.")


def read_screenshot(pixels: Pixels, words: WordList) -> Reading:
    """Read the board in `pixels`: bytes [y, x, RGB or RGBA], of which alpha is ignored."""
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in {(3,), (4,)}:
        raise TilewiseError(
            "bad_picture", "A picture must be an array of bytes: rows, columns, and RGB or RGBA."
        )
    check_size(pixels.shape[1], pixels.shape[0])
    tiles, several = find_board(pixels, words.length)
    settled = settle([_evidence(tiles, row) for row in range(len(tiles.letters))], words)
    rows = tuple(each.row for each in settled)
    doubts = tuple(doubt for row, each in enumerate(settled) for doubt in _doubts(tiles, row, each))
    raised = {"partial": tiles.grid.partial, "several": several, "disagree": not rows_agree(rows, words)}
    warnings = tuple(text for name, text in _WARNINGS.items() if raised[name])
    return Reading(rows, doubts, warnings, tiles.grid.box)


def _evidence(tiles: Tiles, row: int) -> Evidence:
    letters = tiles.letters[row].astype(np.float64)
    plain = (letters[:, :NO_LETTER].max(axis=1) > np.log(_PLAIN)) & (tiles.hidden[row] < _CLEAR)
    # Where the model sees no letter at all, its choice among letters means little.
    softened = log_shares(np.logaddexp(letters, letters[:, NO_LETTER:] - np.log(NO_LETTER * 10)))
    spelling = tuple(letter if sure else "" for letter, sure in zip(tiles.spellings[row], plain, strict=True))
    return Evidence(softened, tiles.colours[row].astype(np.float64), spelling)


def _doubts(tiles: Tiles, row: int, settled: Settled) -> list[Doubt]:
    """A tile is in doubt if another reading has a chance, or if it was inferred more than seen."""
    looks = tiles.spellings[row]
    doubts = []
    for column, (letter, colour) in enumerate(zip(settled.row.guess, settled.row.pattern, strict=True)):
        letter_seen = (
            letter == looks[column]
            and tiles.legible[row, column]
            and tiles.hidden[row, column] < _MOSTLY_HIDDEN
        )
        colour_seen = tiles.colours[row, column, int(colour)] > np.log(_SEEN)
        letter_sure = letter_seen and settled.letter_chances[column] > _SURE
        colour_sure = colour_seen and settled.colour_chances[column] > _SURE
        if not (letter_sure and colour_sure):
            doubts.append(Doubt(row, column, not letter_sure, not colour_sure))
    return doubts
