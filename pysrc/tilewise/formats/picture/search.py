"""Choosing the game among everything in a picture that is laid out like one."""

import math
from collections.abc import Container
from dataclasses import dataclass, field

from tilewise.errors import TilewiseError
from tilewise.formats.picture.entered import entered_runs
from tilewise.formats.picture.grid import Grid, find_grid
from tilewise.formats.picture.lattice import Lattice, find_lattices
from tilewise.formats.picture.model import Model
from tilewise.formats.picture.raster import Pixels, Shades
from tilewise.formats.picture.several import find_boards
from tilewise.formats.picture.tiles import Tiles, look_at
from tilewise.formats.picture.vetting import colours_its_letters, has_tiles, is_board, word_share
from tilewise.formats.picture.views import View, straightened, turns, view_of
from tilewise.game.settings import MAX_ROWS
from tilewise.messages import say
from tilewise.words.spelling import MAX_LENGTH, MIN_LENGTH

# Most boards show in a coarse copy. The finer ones are for a small board in a large picture.
_SEARCHED_PIXELS = (250_000, 1_000_000, 4_000_000)
_SHARP_TILE = 22
_PENS = (3, 7)
_MOST_LATTICES, _MOST_GRIDS = 12, 3
_CLEAR_EDGES, _LEVEL_EDGES = 0.85, 0.97
# A later view must be this much better than an earlier one, since most pictures are upright.
_HANDICAP = 1.02
_SOME_WORDS = 0.3
_TALLEST = 1.7


@dataclass(frozen=True, eq=False)
class Found:
    """A game's boards in a view of the picture. `others` are the boards there that are not part of it."""

    view: View
    boards: list[Tiles]
    others: list[Tiles]


@dataclass(eq=False)
class _Search:
    """`words` are spelt as the model sees them. `rejected` has each grid that was no board, to explain a refusal."""

    length: int
    words: Container[str]
    model: Model
    rejected: list[Grid] = field(default_factory=list)

    def in_view(self, view: View, pens: tuple[int, ...] = ()) -> "Found | None":
        """Search ever finer copies of a view, and then copies with pen lines rubbed out."""
        area = view.pixels.shape[0] * view.pixels.shape[1]
        strides = sorted({math.ceil(math.sqrt(area / most)) for most in _SEARCHED_PIXELS}, reverse=True)
        found = None
        for stride in strides:
            least = _SHARP_TILE * stride if stride > strides[-1] else 0
            found = self._in_copy(view, view.blobs(stride, 0), least) or found
            if found and found.boards[0].grid.size.min() >= least:
                return found
        for pen in pens:
            found = found or self._in_copy(view, view.blobs(strides[0], pen), 0)
        return found

    def _in_copy(self, view: View, blobs: Shades, least: int) -> "Found | None":
        """Look for more boards only if the tiles have the `least` size at which this copy is sharp enough."""
        grids = _grids(view.pixels, find_lattices(blobs)[:_MOST_LATTICES], self.length)
        each = (board for grid in grids for board in self._boards_on(view, grid))
        first = next(each, None)
        # Boards side by side can be taken for one wide grid.
        like = (
            first.grid if first else next((grid for grid in grids if len(grid.columns) > self.length), None)
        )
        if like is None or like.size.min() < least:
            return Found(view, [first], []) if first else None
        game, others = find_boards(view.pixels, blobs, like, self.length, self.words, self.model)
        if len(game) > 1:
            return Found(view, game, others)
        return Found(view, [first], [*each, *game, *others]) if first else None

    def _boards_on(self, view: View, grid: Grid) -> list[Tiles]:
        runs = entered_runs(view.pixels, grid, self.model) if len(grid.columns) == self.length else []
        boards = [run for run in runs if is_board(view.pixels, run, self.words)]
        if not boards:
            self.rejected.append(grid)
        return sorted(boards, key=lambda board: -len(board.letters))

    def or_turned(self, best: "Found | None", view: View) -> "Found | None":
        """Try a view's quarter turns, until the letters are the right way up."""
        for turned in turns(view):
            if not (best and self.reads_well(best)):
                best = self.better(best, turned)
        return best

    def better(self, best: "Found | None", view: View) -> "Found | None":
        """Return what a view shows, if that is better than the best so far."""
        found = self.in_view(view)
        if found is None or not self._convinces(found.boards[0]):
            return best
        return found if best is None or self._merit(found) > _HANDICAP * self._merit(best) else best

    def _convinces(self, board: Tiles) -> bool:
        """Enough views of anything show some letters, so ask for words, or for several rows without a flaw."""
        return word_share(board, self.words) >= _SOME_WORDS or bool(
            len(board.letters) > 1 and board.legible.all()
        )

    def reads_well(self, found: Found) -> bool:
        """Say whether most rows are words."""
        return word_share(found.boards[0], self.words) > 0.5

    def _merit(self, found: Found) -> float:
        """Count the legible letters, which are worth most in words and on clear tiles."""
        return sum(
            float(board.legible.sum()) * (0.5 + word_share(board, self.words)) * board.grid.clarity
            for board in found.boards
        )


def find_game(pixels: Pixels, length: int, words: Container[str], model: Model) -> Found:
    """Return the boards with `length` tiles a row, from the view in which they read best."""
    search, upright = _Search(length, words, model), view_of(pixels)
    best = search.in_view(upright, _PENS)
    rejected = search.rejected.copy()
    best = search.or_turned(best, upright)
    if not (best and search.reads_well(best) and best.boards[0].grid.clarity > _LEVEL_EDGES):
        for view in straightened(pixels):
            best = search.or_turned(search.better(best, view), view)
            if best and best.view is view and search.reads_well(best):
                break
    if best is None:
        raise _refusal(pixels, rejected, length, words, model)
    return best


def _grids(pixels: Pixels, lattices: list[Lattice], length: int) -> list[Grid]:
    """Return the few grids that are likeliest to be the board, best first."""
    grids = [grid for lattice in lattices if (grid := find_grid(pixels, lattice, length))]
    grids = [grid for grid in grids if len(grid.columns) >= MIN_LENGTH and len(grid.rows) <= MAX_ROWS]
    # Two tiles that have run together make one wide blob, which a turned view would take for a tall tile.
    grids = [grid for grid in grids if grid.size[1] <= _TALLEST * grid.size[0]]
    return sorted(grids, key=lambda grid: (len(grid.columns) != length, -grid.strength))[:_MOST_GRIDS]


def _refusal(
    pixels: Pixels, grids: list[Grid], length: int, words: Container[str], model: Model
) -> TilewiseError:
    """Name the likeliest reason why the picture, as it stands, gave no game."""
    for grid in (grid for grid in grids if length != len(grid.columns) <= MAX_LENGTH):
        if any(is_board(pixels, run, words) for run in entered_runs(pixels, grid, model)):
            message = say(
                "The board in the picture has {found} {term.letters} a row, but this game has {length}.",
                found=len(grid.columns),
                length=length,
            )
            return TilewiseError("wrong_length", message, length=len(grid.columns))
    for tiles in (look_at(pixels, grid, model) for grid in grids if len(grid.columns) == length):
        if colours_its_letters(tiles):
            return TilewiseError(
                "no_board", say("This game colours its letters, not its tiles. Type its rows in.")
            )
        clear = tiles.grid.clarity > _CLEAR_EDGES and tiles.surfaces.coloured.any()
        if clear and has_tiles(tiles, words) and tiles.legible.mean() < 0.5:
            message = say(
                "The tiles in the picture have no legible {term.letters}. Use a sharp screenshot of the game."
            )
            return TilewiseError("no_letters", message)
    return TilewiseError("no_board", say("The picture shows no Wordle board with an entered row."))
