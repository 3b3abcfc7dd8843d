"""What to play after each colouring of an opener: the second level of a tree, for a person to keep."""

from collections.abc import Generator
from dataclasses import dataclass

from tilewise.coach.advice.plausible import plausible
from tilewise.game.game import Game
from tilewise.solver.best.tree import require_tree
from tilewise.solver.groups import groups_of
from tilewise.solver.player import Player


@dataclass(frozen=True)
class Reply:
    """The opener gets `pattern` with this `chance`, and leaves so many `plausible` words. Then play `guess`."""

    pattern: str
    chance: float
    plausible: int
    guess: str


@dataclass(frozen=True)
class CheatSheet:
    """The replies so far, likeliest first, out of a number of `colourings`. The winning one needs no reply."""

    opener: str
    colourings: int
    replies: tuple[Reply, ...]


def work_out_sheet(game: Game, player: Player) -> Generator[CheatSheet | None, None, CheatSheet]:
    """Work out the player's reply to each colouring. An early result follows each reply."""
    require_tree(game)
    opener = yield from player.guess(game)
    groups = groups_of(game.words, opener, game.fitting)
    chances = {pattern: float(game.chance_of[group].sum()) for pattern, group in groups.items()}
    positions = [game.add(opener, pattern) for pattern in sorted(chances, key=lambda each: -chances[each])]
    positions = [position for position in positions if not position.won]
    sheet = CheatSheet(opener, len(positions), ())
    for position in positions:
        yield sheet
        pattern, guess = position.rows[-1].pattern, (yield from player.guess(position))
        reply = Reply(pattern, chances[pattern], len(plausible(position)), guess)
        sheet = CheatSheet(opener, len(positions), (*sheet.replies, reply))
    return sheet
