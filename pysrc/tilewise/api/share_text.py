"""The grid of squares that a player shares."""

from tilewise.api import arguments
from tilewise.coach.review.results import Review
from tilewise.formats.grids.writing import THEMES, write_grid
from tilewise.game.game import Game
from tilewise.words.days import day_numbered, newest_day, parse_day, puzzle_number

__all__ = ["THEMES", "day_of_number", "number_of_day", "share_text"]


def share_text(
    game: Game,
    number: int | None = None,
    *,
    words_left: bool = False,
    theme: str = "dark",
    review: Review | None = None,
    skill: int | None = None,
    luck: int | None = None,
) -> str:
    """Write the game's own grid of squares, under the puzzle's `number`, if given.

    A last line has the scores of a `review`, or a `skill` and a `luck` that were kept from one.
    """
    if review is not None:
        review = arguments.checked("review", review, Review, "the result of review()")
        skill, luck = review.skill, review.luck
    number, skill, luck = (
        None if value is None else arguments.whole(name, value)
        for name, value in (("number", number), ("skill", skill), ("luck", luck))
    )
    theme = arguments.checked("theme", theme, str, "a name")
    return write_grid(
        arguments.game_of(game), number, words_left=words_left, theme=theme, skill=skill, luck=luck
    )


def number_of_day(day: arguments.Day) -> int:
    """Return the number of a day's puzzle."""
    return puzzle_number(parse_day(arguments.day_text(day)))


def day_of_number(number: int) -> str | None:
    """Return the day of a puzzle, as the setting `date` holds it. A number that Wordle has not reached has none."""
    return str(day_numbered(number)) if number <= puzzle_number(newest_day()) else None
