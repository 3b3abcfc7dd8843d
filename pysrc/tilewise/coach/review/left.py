"""The words left in a position, counted as the main screen counts them."""

from tilewise.coach.advice.plausible import plausible
from tilewise.game.game import Game

LISTED = 200


def words_left(game: Game) -> int:
    """Count the candidates of all the open boards: none once the game is won."""
    return sum(len(board.fitting) for board in game.open_boards)


def likely_left(game: Game) -> int:
    """Count only the plausible ones."""
    return sum(len(plausible(board)) for board in game.open_boards)


def likely_words(game: Game) -> tuple[tuple[str, ...], ...]:
    """Name each board's plausible words, likeliest first. A solved board has none."""
    return tuple(
        () if board.won else tuple(game.words.spell(plausible(board)[:LISTED])) for board in game.each_board
    )
