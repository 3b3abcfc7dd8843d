"""Read the rows of a screenshot, or the patterns of a pasted share grid.

tilewise read board.png
tilewise read *.jpg shared.txt --json
"""

from argparse import ArgumentParser, Namespace

from tilewise.api import Game, TilewiseError, json_value
from tilewise.api.grids import Grid, Paste, Score, read_grids
from tilewise.api.picture import MAX_PICTURE_BYTES, Doubt, Reading, read_picture
from tilewise.cli import options
from tilewise.cli.files.reading import read_bytes
from tilewise.cli.terminal.output import echo, print_json, tiles, warn
from tilewise.cli.terminal.progress import progress


def configure(parser: ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("files", nargs="+", metavar="FILE", help="a picture or a text; - is standard input")
    options.add_game_options(parser, variants=False)


def run(args: Namespace) -> int:
    """Report on every file, and fail at the end if any could not be read."""
    game, status = options.game_from(args), 0
    for name in args.files:
        with progress("Reading"):
            found = _read(name, game)
        status |= isinstance(found, TilewiseError)
        if args.json:
            print_json({"file": name, **_as_json(found)})
        else:
            _show(name, found, game, titled=len(args.files) > 1)
    return status


def _read(name: str, game: Game) -> Reading | Paste | TilewiseError:
    # Every command is imported to list them, and Pillow is slow to import.
    from tilewise.cli.files.pictures import decode_picture, is_picture

    try:
        data = read_bytes(name, MAX_PICTURE_BYTES)
        if not data:
            return TilewiseError("bad_file", "The file is empty.")
        if not is_picture(data):
            return read_grids(data, game, need_grid=False)
        if len(data) > MAX_PICTURE_BYTES:
            return TilewiseError(
                "too_large", f"The picture is over {MAX_PICTURE_BYTES // 10**6} MB, the limit."
            )
        pixels = decode_picture(data)
        return read_picture(game, pixels.tobytes(), pixels.shape[1], pixels.shape[0], channels=3)
    except TilewiseError as error:
        if error.code == "not_text":
            return TilewiseError("bad_file", "The file is damaged, or is neither a picture nor plain text.")
        return error
    except OSError as error:
        return TilewiseError("bad_file", f"Cannot read the file: {error.strerror or error}.")


def _as_json(found: Reading | Paste | TilewiseError) -> dict[str, object]:
    """Most texts have one grid, so the first one's fields also stand by themselves."""
    if isinstance(found, TilewiseError):
        return {"error": found}
    first = (
        {"patterns": [], **json_value((*found.grids, *found.scores)[0])} if isinstance(found, Paste) else {}
    )
    return {**first, **json_value(found)}


def _show(name: str, found: Reading | Paste | TilewiseError, game: Game, *, titled: bool) -> None:
    if isinstance(found, TilewiseError):
        length = found.details.get("length")
        warn(
            f"{name}: {found.message}",
            *([f"If the picture is whole, add --length {length}."] if length else []),
        )
        return
    if titled:
        echo(name.replace("\n", " "), style="bold")
    if isinstance(found, Reading):
        for row in found.played:
            echo(tiles(row, game))
        notes = [*(_describe(doubt, found, game) for doubt in found.doubtful), *found.warnings]
    else:
        for grid in found.grids:
            echo(f"{_title(grid)}: {' '.join(grid.patterns)}")
        for score in found.scores:
            echo(f"{_title(score)}: {f'won in {score.guesses}' if score.guesses else 'lost'}")
        notes = list(found.notes)
    for note in notes:
        warn(f"{name}: {note}")


def _title(grid: Grid | Score) -> str:
    title = "Grid" if grid.number is None else f"Puzzle {grid.number:,}"
    title = title if grid.game.name in ("", "Wordle") else f"{grid.game}, {title.lower()}"
    title = f"{title} from {grid.name}" if grid.name else title
    return f"{title}, hard mode" if isinstance(grid, Grid) and grid.hard else title


def _describe(doubt: Doubt, reading: Reading, game: Game) -> str:
    parts = "letter and colour" if doubt.letter and doubt.colour else "letter" if doubt.letter else "colour"
    guess = game.words.show(reading.played[doubt.row].guess)
    place = f"tile {doubt.column + 1} in row {doubt.row + 1}"
    if len(reading.boxes) > 1:
        place += f" of board {doubt.board + 1}"
    return f"Check the {parts} of {place} ({guess[doubt.column]} of {guess})."
