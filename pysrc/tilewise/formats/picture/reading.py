"""A picture's rows, with everything about them that the player should check."""

from dataclasses import dataclass, field, replace

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.formats.picture.alphabet import Alphabet
from tilewise.formats.picture.decode import Evidence, Settled, rows_agree, settle
from tilewise.formats.picture.entered import may_hide_rows
from tilewise.formats.picture.grid import Grid
from tilewise.formats.picture.model import NO_LETTER, log_shares
from tilewise.formats.picture.raster import Pixels
from tilewise.formats.picture.search import Found, find_game
from tilewise.formats.picture.tiles import Tiles
from tilewise.game.rows import BOARD_SEPARATOR, Row
from tilewise.messages import say
from tilewise.serializer import in_json
from tilewise.words.word_list import WordList

MAX_PICTURE_BYTES = 25_000_000
MAX_PIXELS = 40_000_000

_PLAIN, _SURE, _SEEN = 0.999, 0.99, 0.5
_FLOOR = -12
_CLEAR, _MOSTLY_HIDDEN = 0.02, 0.5
_PARTIAL = say("Some tiles are cut off, covered or still turning, so a row may be missing.")
_SEVERAL = say("The picture shows more than one board. This is the largest.")
_CUT = say("A board that is only partly in the picture was left out.")
_DISAGREE = say("No {term.word} on the list fits all these rows.")


@dataclass(frozen=True)
class Doubt:
    """A tile to confirm, counted from 0, and whether its letter, its colour or both are in doubt."""

    row: int
    column: int
    letter: bool
    colour: bool
    board: int = 0


@dataclass(frozen=True)
class Reading:
    """The entered rows of a picture. With several boards, a row has one pattern a board.

    `boxes` has each board's (left, top, right, bottom) in pixels, once the picture has been straightened by
    `transform`: the (a, b, c, d, e, f) that take (x, y) to (ax + cy + e, bx + dy + f).
    """

    played: tuple[Row, ...] = field(repr=False)
    doubtful: tuple[Doubt, ...]
    warnings: tuple[str, ...]
    boxes: tuple[tuple[int, ...], ...]
    transform: tuple[float, ...]

    @property
    @in_json
    def rows(self) -> tuple[str, ...]:
        """The rows as they are typed, such as `crate:02001`."""
        return tuple(map(str, self.played))


def check_size(width: int, height: int) -> None:
    """Refuse a picture that is past the limit, or empty. Call this before decoding it."""
    if width * height > MAX_PIXELS:
        message = say(
            "The picture has {width} x {height} pixels; the limit is {limit} megapixels.",
            width=width,
            height=height,
            limit=MAX_PIXELS // 10**6,
        )
        raise TilewiseError("too_large", message)
    if not width * height:
        raise TilewiseError("bad_picture", say("The picture is empty."))


def read_screenshot(pixels: Pixels, words: WordList) -> Reading:
    """Read the board, or the boards of one game, in `pixels`: bytes [y, x, RGB or RGBA], of which alpha is ignored."""
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in {(3,), (4,)}:
        raise TilewiseError(
            "bad_picture", say("A picture must be an array of bytes: rows, columns, and RGB or RGBA.")
        )
    check_size(pixels.shape[1], pixels.shape[0])
    alphabet = Alphabet.of(words)
    return _reading(
        find_game(pixels, words.length, alphabet.bare_words(words), alphabet.model), words, alphabet
    )


def _reading(found: Found, words: WordList, alphabet: Alphabet) -> Reading:
    longest = max(len(board.letters) for board in found.boards)
    boards = _pool_letters(
        [board for board in found.boards if len(board.letters) == longest or board.won[-1]]
    )
    settled = [settle(_evidence(board, alphabet), words, alphabet) for board in boards]
    columns = [tuple(each.row for each in board) for board in settled]
    warnings = {
        _PARTIAL: any(board.grid.partial or may_hide_rows(found.view.pixels, board) for board in boards),
        _SEVERAL: len(boards) == 1
        and any(_is_another_board(other.grid, boards[0].grid) for other in found.others),
        _CUT: len(boards) < len(found.boards) or (len(boards) > 1 and bool(found.others)),
        _DISAGREE: not all(rows_agree(rows, words) for rows in columns),
    }
    return Reading(
        _join(columns),
        _all_doubts(boards, settled, alphabet),
        tuple(warning for warning, applies in warnings.items() if applies),
        tuple(board.grid.box for board in boards),
        tuple(found.view.matrix[:2].T.ravel().tolist()),
    )


def _pool_letters(boards: list[Tiles]) -> list[Tiles]:
    """Every board shows the same guesses, so give each letter the evidence of all its tiles."""
    if len(boards) == 1:
        return boards
    rows = range(max(len(board.letters) for board in boards))
    having = [[board for board in boards if row < len(board.letters)] for row in rows]
    # A floor keeps one spoilt tile from outvoting the others.
    letters = log_shares(
        np.stack(
            [np.mean([np.maximum(each.letters[row], _FLOOR) for each in having[row]], axis=0) for row in rows]
        )
    )
    hidden = np.stack([np.min([each.hidden[row] for each in having[row]], axis=0) for row in rows])
    return [
        replace(board, letters=letters[: len(board.letters)], hidden=hidden[: len(board.letters)])
        for board in boards
    ]


def _join(boards: list[tuple[Row, ...]]) -> tuple[Row, ...]:
    """Make one row a guess, with a pattern for each board that was still open."""
    longest = max(boards, key=len)
    return tuple(
        Row(
            row.guess,
            BOARD_SEPARATOR.join(rows[number].pattern if number < len(rows) else "" for rows in boards),
        )
        for number, row in enumerate(longest)
    )


def _is_another_board(other: Grid, board: Grid) -> bool:
    """Say whether a grid is another board: elsewhere in the picture, and not far smaller."""
    spans = zip((other.columns, other.rows), (board.columns, board.rows), board.size * 0.9, strict=True)
    apart = any(ours[0] - near > theirs[-1] or theirs[0] - near > ours[-1] for ours, theirs, near in spans)
    return apart and bool(other.size.min() > 0.5 * board.size.min())


def _evidence(tiles: Tiles, alphabet: Alphabet) -> list[Evidence]:
    letters = tiles.letters.astype(np.float64)
    plain = (letters[..., :NO_LETTER].max(axis=2) > np.log(_PLAIN)) & (tiles.hidden < _CLEAR)
    # Where the model sees no letter at all, its choice among letters means little.
    softened = log_shares(
        np.logaddexp(letters, letters[..., NO_LETTER:] - np.log(len(alphabet.model.signs) * 10))
    )
    return [
        Evidence(
            alphabet.scores(softened[row], tiles.marks[row]),
            tiles.colours[row].astype(np.float64),
            tuple(letter if sure else "" for letter, sure in zip(spelling, plain[row], strict=True)),
        )
        for row, spelling in enumerate(tiles.spellings)
    ]


def _all_doubts(boards: list[Tiles], settled: list[list[Settled]], alphabet: Alphabet) -> tuple[Doubt, ...]:
    """The guesses are taken from the longest board, so only its letters are asked about."""
    longest = settled.index(max(settled, key=len))
    doubts = [
        replace(doubt, letter=doubt.letter and number == longest, board=number)
        for number, tiles in enumerate(boards)
        for row, each in enumerate(settled[number])
        for doubt in _doubts(tiles, row, each, alphabet)
    ]
    return tuple(doubt for doubt in doubts if doubt.letter or doubt.colour)


def _doubts(tiles: Tiles, row: int, settled: Settled, alphabet: Alphabet) -> list[Doubt]:
    """A tile is in doubt if another reading has a chance, or if it was inferred more than seen."""
    looks = tiles.spellings[row]
    doubts = []
    for column, (letter, colour) in enumerate(
        zip(alphabet.bare(settled.row.guess), settled.row.pattern, strict=True)
    ):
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
