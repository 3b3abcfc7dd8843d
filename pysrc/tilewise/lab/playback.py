"""One game that a strategy has played, described row by row for somebody to watch."""

from dataclasses import dataclass, field

from tilewise.coach.advice.summary import ending
from tilewise.formats.grids.writing import write_grid
from tilewise.game.game import Game
from tilewise.game.played import Transcript, before_row, transcript


@dataclass(frozen=True)
class Playback(Transcript):
    """A finished `game`. After each row, `left` counts the candidates on each board: 0 on one that is solved."""

    left: list[list[int]]
    ending: str
    share: str
    game: Game = field(repr=False)


def playback(game: Game) -> Playback:
    """Describe a finished game."""
    stages = (before_row(game, played) for played in range(1, len(game.rows) + 1))
    left = [[0 if board.won else len(board.fitting) for board in stage.each_board] for stage in stages]
    return Playback(
        **vars(transcript(game)), left=left, ending=ending(game), share=write_grid(game), game=game
    )
