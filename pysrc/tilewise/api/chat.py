"""A group chat full of share grids."""

from os import PathLike

from tilewise.api import arguments
from tilewise.api.games import new_game
from tilewise.formats.chat import standings as group
from tilewise.formats.grids import read_paste
from tilewise.formats.text import decode_text
from tilewise.game.game import Game
from tilewise.game.rows import parse_colours


def read_chat(chat: str | bytes | PathLike[str]) -> group.Chat:
    """Make each day's table and the standings from a chat's text, its bytes or its `Path`."""
    content = arguments.content_of("chat", chat)
    paste = read_paste(decode_text(content) if isinstance(content, bytes) else content)
    return group.tabulate(paste.grids, paste.notes)


def could_have_been(
    result: group.Result | arguments.Words, answer: str, game: Game | None = None
) -> tuple[group.RowWords, ...]:
    """Say what each row of a friend's result, or each of some patterns, could have been on the `game`'s list."""
    patterns = result.patterns if isinstance(result, group.Result) else arguments.words_of("patterns", result)
    words = arguments.game_of(new_game() if game is None else game).words
    return group.could_have_been(
        list(map(parse_colours, patterns)), arguments.checked("answer", answer, str, "a word"), words
    )
