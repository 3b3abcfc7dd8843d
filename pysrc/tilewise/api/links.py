"""Share a game as the page does, and open what was shared."""

import warnings
from dataclasses import dataclass, field, replace
from datetime import date

from tilewise.api import arguments
from tilewise.coach.hints.knowledge import checked_answers
from tilewise.coach.hints.ladder import Ladder
from tilewise.coach.hints.relatives import gives_away
from tilewise.coach.hints.steps import ANSWER, MEANING, PART, TOP_LEVEL
from tilewise.coach.practice import pick_answers
from tilewise.coach.review.results import Review
from tilewise.errors import TilewiseError, quoted
from tilewise.formats.links.address import format_address
from tilewise.formats.links.link import CARDS, Link, format_link, is_link, parse_link, read_clue
from tilewise.game.game import Game
from tilewise.game.played import is_answer
from tilewise.game.settings import GameSettings, Options, Settings, chosen
from tilewise.game.setup import make_game
from tilewise.messages import listed, say
from tilewise.serializer import in_json
from tilewise.words.days import parse_day, today
from tilewise.words.history import History
from tilewise.words.word_list import OWN_PREFIX, WordList

__all__ = [
    "CARDS",
    "Doubts",
    "NewLink",
    "Shared",
    "Withheld",
    "check_hint_link",
    "is_link",
    "make_link",
    "new_link",
    "open_link",
    "private_list_of",
]


@dataclass(frozen=True)
class NewLink:
    """A link, and whether its receiver needs a `private_list`. `warnings` name what its sender may not expect."""

    link: str
    kind: str
    private_list: bool
    warnings: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True)
class Shared:
    """What a link holds. Its `kind` is "game", "position", or one with `answers`: "hints", "practice" or "review".

    `cards` are the hints that its sender offers. `address` is the readable link to its game.
    Its JSON and its `repr` spoil no answer.
    """

    kind: str
    game: Game = field(repr=False)
    options: Options = field(repr=False)
    answers: tuple[str, ...] = field(repr=False)
    level: int
    day: date | None = field(repr=False)
    clue: str = field(repr=False)
    cards: tuple[str, ...]
    address: str
    withheld: bool = False

    @property
    @in_json
    def rows(self) -> tuple[str, ...]:
        """The rows of its game."""
        return tuple(map(str, self.game.rows))

    @property
    def is_from_another_day(self) -> bool:
        """Whether its word may not be today's."""
        return self.day not in (None, today())

    @property
    def kept_back(self) -> tuple[str, ...]:
        """The cards that the sender does not offer."""
        return tuple(card for card in CARDS if card not in self.cards)

    def require_offered(self, level: int, ask: arguments.Words = (), *, meaning: bool = False) -> None:
        """Refuse hints that the sender has kept back. The steps that open at once are on offer."""
        wanted = {*arguments.words_of("hints to ask for", ask)}
        wanted |= {"nudge"} if level > self.level else set()
        wanted |= {"answer"} if level == TOP_LEVEL else set()
        wanted |= {"meaning"} if meaning and not self.clue else set()
        if refused := [card for card in self.kept_back if card in wanted]:
            message = say("The sender of this link does not offer the card {card}.", card=quoted(refused[0]))
            raise TilewiseError("not_offered", message)

    def within_offer(self, ladder: Ladder) -> Ladder:
        """Leave our own clues out of some hints if the sender offers only theirs, and a next step that is kept back."""
        kept_back = () if "meaning" in self.cards else (PART, MEANING)
        has_next = "nudge" in self.cards and (ladder.next != ANSWER or "answer" in self.cards)
        hints = tuple(hint for hint in ladder.hints if hint.step not in kept_back)
        return replace(ladder, hints=hints, next=ladder.next if has_next else None)


@dataclass(frozen=True)
class Withheld:
    """A link that was not shown, because it would spoil a game."""

    kind: str
    withheld: bool = True


@dataclass(frozen=True)
class Doubts:
    """What the sender of a word should know before the link goes."""

    warnings: tuple[str, ...]


@dataclass(frozen=True)
class PrivateList:
    """The list that a link needs: its fingerprint, and the length of its words."""

    name: str
    length: int


def make_link(
    game: Game,
    *,
    answer: arguments.Words = (),
    practice: bool = False,
    level: int = 0,
    readable: bool = False,
    site: str = "",
    clue: str = "",
    cards: arguments.Words | None = None,
) -> str:
    """Link to a position, to hints for an `answer` or to a `practice` game. Only a `readable` link shows any word.

    A link with hints may offer only some `cards`, and hold your own `clue`. One that gives the word away
    gets a warning.
    """
    made = new_link(
        game,
        answer=answer,
        practice=practice,
        level=level,
        readable=readable,
        site=site,
        clue=clue,
        cards=cards,
    )
    for warning in _clue_warnings(clue, tuple(map(game.words.parse, arguments.words_of("answer", answer)))):
        warnings.warn(warning, stacklevel=2)
    return made.link


def new_link(
    game: Game,
    *,
    answer: arguments.Words = (),
    practice: bool = False,
    level: int = 0,
    readable: bool = False,
    site: str = "",
    clue: str = "",
    cards: arguments.Words | None = None,
    options: Options | None = None,
) -> NewLink:
    """Make a link as `make_link` does, and say what it leaves out. Only a `readable` one holds the `options`."""
    game, answers, options = (
        arguments.game_of(game),
        arguments.words_of("answer", answer),
        options or Options(),
    )
    if not 0 <= arguments.whole("level", level) <= TOP_LEVEL:
        raise TilewiseError("bad_option", say("The level must be from 0 to {top}.", top=TOP_LEVEL))
    if readable and (answers or practice or level):
        raise TilewiseError("bad_option", say("A readable link holds no answer, practice game or level."))
    if practice and level:
        raise TilewiseError(
            "bad_option", say("A practice link holds no level: its player asks for each hint.")
        )
    if readable:
        link = Link("game", replace(_settings_of(game), **vars(options)))
    else:
        link = _packed_link(game, answers, level, practice=practice)
    link = replace(link, clue=read_clue(arguments.text("clue", clue)), cards=_cards(cards))
    if (link.clue or cards is not None) and link.kind != "hints":
        raise TilewiseError(
            "bad_option", say("Only a link with hints for an answer can hold a clue or cards.")
        )
    page = arguments.text("site", site).strip().partition("#")[0]
    return NewLink(page + format_link(link), link.kind, _is_private(link), _warnings(link, game, options))


def review_link(review: Review, site: str = "") -> str:
    """Make the link to a review. The page hides its words until the reader has finished that puzzle."""
    if not isinstance(review, Review):
        raise TilewiseError("bad_option", say("Give the result of review()."))
    settings, known = _settings_of(review.game), tuple(filter(None, review.answers))
    answers = known if len(known) == review.game.boards and not review.game.absurdle else ()
    day = parse_day(settings.date) if settings.date else today()
    link = Link("review", replace(settings, date=""), answers, day=day)
    return arguments.text("site", site).strip().partition("#")[0] + format_link(link)


def _cards(cards: object) -> tuple[str, ...]:
    names = CARDS if cards is None else [name.lower() for name in arguments.words_of("cards", cards)]
    if unknown := [name for name in names if name not in (*CARDS, "none")]:
        message = say(
            "A link can offer {cards}, but not {name}.", cards=listed(CARDS), name=quoted(unknown[0])
        )
        raise TilewiseError("bad_option", message)
    return tuple(card for card in CARDS if card in names)


def _settings_of(game: Game) -> Settings:
    """Return the settings that a link can hold of a game."""
    settings = game.settings
    if make_game(replace(settings, top_n=0), game.words).rules != game.rules:
        raise TilewiseError("bad_option", say("A link cannot hold a feedback rule of your own."))
    # In a link, ultra hard mode includes hard mode.
    return replace(settings, hard=settings.hard and not settings.ultra)


def _packed_link(game: Game, answers: tuple[str, ...], level: int, *, practice: bool) -> Link:
    """Make a link that holds no more than its kind needs."""
    settings = _settings_of(game)
    if not (answers or practice):
        return Link("position", settings, level=level)
    rules = Settings(**chosen(GameSettings, vars(settings)))
    answers = checked_answers(game, answers) or pick_answers(game)
    if practice:
        return Link("practice", rules, answers)
    # Hard mode is the receiver's own choice, and the answer is never among the hints that open at once.
    return Link("hints", replace(rules, hard=False, ultra=False), answers, min(level, TOP_LEVEL - 1), today())


def _warnings(link: Link, game: Game, options: Options) -> tuple[str, ...]:
    found: list[str] = []
    if link.kind != "game" and options != Options():
        found.append(
            say("The strategy and its settings are left out of this link: only a readable one holds them.")
        )
    if link.kind in {"hints", "practice"}:
        if game.rows:
            found.append(say("Your rows are left out of this link: its receiver plays their own."))
        if game.clues or game.friends:
            found.append(say("Your clues and friends' grids are left out of this link."))
        found += check_hint_link(game, link.answers, link.clue).warnings
    if _is_private(link):
        found.append(say("This link uses a private word list, so whoever opens it needs the same file."))
    return tuple(found)


def check_hint_link(game: Game, answer: arguments.Words, clue: str = "") -> Doubts:
    """Warn of an answer that may be a typing slip, and of a clue that gives it away."""
    words = arguments.game_of(game).words
    answers = tuple(map(words.parse, arguments.words_of("answer", answer)))
    unlisted = (
        say("{word} is not an answer on the word list. The link works anyway.", word=words.show(word))
        for word in answers
        if not is_answer(words, word)
    )
    return Doubts((*unlisted, *_clue_warnings(arguments.text("clue", clue), answers)))


def _clue_warnings(clue: str, answers: tuple[str, ...]) -> list[str]:
    if not any(gives_away(clue, answer) for answer in answers):
        return []
    return [say("Your clue may give the word away: it has the word in it, or one very like it.")]


def open_link(
    link: str, words: WordList | None = None, *, rows: arguments.Rows = (), history: History | None = None
) -> Shared:
    """Read a link, spoilers and all, and add any `rows` of your own. One on a private list needs the same `words`."""
    found = parse_link(arguments.text("link", link))
    own = _checked_list(found, words) if _is_private(found) else None
    if found.kind == "review" and found.day:
        found = replace(found, address=replace(found.address, date=str(found.day)))
    game = make_game(found.address, own, history=arguments.history_of(history))
    game = replace(game, rows=(*game.rows, *arguments.rows_of(rows, game.words.spelling)))
    options, address = Options(**chosen(Options, vars(found.address))), f"#{format_address(found.address)}"
    return Shared(
        found.kind, game, options, found.answers, found.level, found.day, found.clue, found.cards, address
    )


def private_list_of(link: str) -> PrivateList | None:
    """Say which private list a link needs, if any."""
    found = parse_link(arguments.text("link", link))
    return PrivateList(found.address.list, found.address.length) if _is_private(found) else None


def _is_private(link: Link) -> bool:
    return link.address.list.startswith(OWN_PREFIX)


def _checked_list(link: Link, words: object) -> WordList:
    if words is None:
        message = say("This link needs a private word list. Get the file from its sender.")
        raise TilewiseError("private_list", message)
    own = arguments.checked("words", words, WordList, "a WordList")
    if link.address.list not in (own.name, OWN_PREFIX + own.digest):
        message = say(
            "This link needs another private word list: the same files and options as its sender used."
        )
        raise TilewiseError("private_list", message)
    return own
