"""The grids of a pasted text, which may be one player's share text or a whole chat."""

from dataclasses import dataclass

from tilewise.errors import TilewiseError
from tilewise.formats.chat.posts import Post, read_posts
from tilewise.formats.grids.headings import WORDLE
from tilewise.game.game import Game
from tilewise.game.grid import Grid, Title
from tilewise.messages import say, sentences
from tilewise.solver.slices import complete

MAX_PASTE_BYTES = 1_000_000


@dataclass(frozen=True)
class Score:
    """A result that came without its grid. `guesses` is None unless it is a win."""

    game: Title
    number: int | None
    name: str | None
    guesses: int | None
    lost: bool


@dataclass(frozen=True)
class Paste:
    """One game's grids in order, its scores that have none, and sentences on what was left out.

    `another_game` says that they are surely not of the game that was asked about.
    """

    grids: tuple[Grid, ...]
    scores: tuple[Score, ...]
    notes: tuple[str, ...]
    another_game: bool


def read_paste(text: str, game: Game | None = None, *, need_grid: bool = True) -> Paste:
    """Read a text's grids, each with its sender. Of several games it takes the one being played, or else Wordle.

    Boards that stand side by side are a grid each.
    """
    if len(text) > MAX_PASTE_BYTES or len(text.encode(errors="replace")) > MAX_PASTE_BYTES:
        raise TilewiseError("too_large", say("That is more than 1 MB of text, the limit."))
    posts = [post for post in complete(read_posts(text, [])) if post.kind != "mention"]
    # A grid that is only there as a quotation is still what the player meant to paste.
    posts = [post for post in posts if post.kind != "quote"] or posts
    title = _chosen_title(posts, game)
    ours = [post for post in posts if post.share.heading.title in (title, Title())]
    others = dict.fromkeys(
        post.share.heading.title.name for post in posts if post.share.heading.title not in (title, Title())
    )
    notes: list[str] = (
        [say("Left out the grids of other games: {games}.", games=", ".join(others))] if others else []
    )
    grids, faults = _grids(ours), [_fault(post, post.share.fault) for post in ours if post.share.fault]
    scores = [_score(post) for post in ours if not post.share.boards and post.share.heading.rows]
    if not grids and (faults or need_grid or not scores):
        raise faults[0] if faults else _no_grid(notes)
    notes += dict.fromkeys(sentences(say("Left out a grid."), fault.message) for fault in faults)
    return Paste(tuple(grids), tuple(scores), tuple(notes), game is not None and title.is_not_of(game))


def _chosen_title(posts: list[Post], game: Game | None) -> Title:
    with_grids = [post for post in posts if post.share.boards or post.share.fault]
    titles = [post.share.heading.title for post in with_grids or posts]
    return max(
        (title for title in titles if title.name and title.letters),
        key=lambda title: (game is not None and title.is_of(game), title == WORDLE),
        default=Title(),
    )


def _grids(posts: list[Post]) -> list[Grid]:
    grids = [
        Grid(board, post.share.heading.number, post.share.heading.hard, post.name, post.share.heading.title)
        for post in posts
        for board in post.share.boards
    ]
    # Squares that only decorate a message have no numbered heading.
    lengths = {len(grid.patterns[0]) for grid in grids if grid.number is not None}
    return [grid for grid in grids if not lengths or len(grid.patterns[0]) in lengths]


def _score(post: Post) -> Score:
    heading = post.share.heading
    return Score(heading.title, heading.number, post.name, heading.guesses, heading.lost)


def _fault(post: Post, fault: TilewiseError) -> TilewiseError:
    if post.name is None:
        return fault
    return TilewiseError(fault.code, say("From {name}: {fault}", name=post.name, fault=fault.message))


def _no_grid(notes: list[str]) -> TilewiseError:
    if notes:
        return TilewiseError("no_grid", sentences(say("There is no share grid in that text."), *notes))
    return TilewiseError("no_grid", say("There is no share grid in that text: no rows of coloured squares."))
