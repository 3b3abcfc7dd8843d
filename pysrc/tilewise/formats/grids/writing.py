"""Write the game's own share text."""

from dataclasses import replace
from itertools import zip_longest

from tilewise.coach.advice.plausible import plausible
from tilewise.errors import TilewiseError, quoted
from tilewise.game.game import Game
from tilewise.game.played import as_played
from tilewise.messages import say
from tilewise.words.languages import LANGUAGES

THEMES = {"dark": "⬛🟨🟩", "light": "⬜🟨🟩", "contrast": "⬛🟦🟧"}
_NERDLE_SQUARES = "⬛🟪🟩"


def write_grid(
    game: Game,
    number: int | None = None,
    *,
    words_left: bool = False,
    theme: str = "dark",
    skill: int | None = None,
    luck: int | None = None,
) -> str:
    """Write `Wordle 1,109 4/6*` and the grid, which stops where the real game would have.

    With `words_left`, each row that did not solve its board is followed by the number of plausible words after it.
    A review's `skill` and `luck` make a last line.
    """
    if theme not in THEMES:
        message = say("The theme is {themes}, not {theme}.", themes=", ".join(THEMES), theme=quoted(theme))
        raise TilewiseError("bad_option", message)
    if not game.rows:
        raise TilewiseError("no_rows", say("There is nothing to share before the first row."))
    played = as_played(game)
    usual = _NERDLE_SQUARES if game.words.spelling.equations else THEMES[theme]
    tiles = game.rules.feedback.squares or usual
    boards = [_lines(board, tiles, words_left=words_left) for board in played.each_board]
    if game.boards > 1 and not words_left:
        padding = tiles[0] * game.words.length
        boards = [_side_by_side(boards[left : left + 2], padding) for left in range(0, game.boards, 2)]
    named = (say("Skill {score}/99", score=skill), skill), (say("Luck {score}/99", score=luck), luck)
    scores = " · ".join(text for text, score in named if score is not None)
    return "\n\n".join(
        filter(None, [_heading(played, number), *("\n".join(lines) for lines in boards), scores])
    )


def _heading(game: Game, number: int | None) -> str:
    title = game.preset.title if game.preset else game.rules.feedback.name.title()
    if game.boards > 1 and not game.preset:
        title = f"{game.boards}-board {title}"
    if language := LANGUAGES.get(game.words.name):
        title += f" ({language.title})"
    score = {"won": len(game.rows), "lost": "X", "playing": "?"}[game.outcome]
    numbered = "" if number is None else f" {number:,}"
    star = "*" if game.hard else ""
    return f"{title}{numbered} {score}/{game.guess_limit or '∞'}{star}"


def _lines(board: Game, tiles: str, *, words_left: bool) -> list[str]:
    lines = []
    for played, row in enumerate(board.rows, 1):
        line = "".join(tiles[int(colour)] for colour in row.pattern)
        if words_left and not row.solved:
            line += f" {len(plausible(replace(board, rows=board.rows[:played], friends=()))):,}"
        lines.append(line)
    return lines


def _side_by_side(boards: list[list[str]], padding: str) -> list[str]:
    return [" ".join(lines) for lines in zip_longest(*boards, fillvalue=padding)]
