"""Repair: the likeliest small changes that make a game's rows fit a word."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tilewise.coach.repair.causes import cause
from tilewise.coach.repair.colours import board_slips, colour_slips, true_colours
from tilewise.coach.repair.letters import row_slips
from tilewise.coach.repair.report import Diagnosis, Repair, repair_of
from tilewise.coach.repair.slips import RATES, Slip
from tilewise.coach.repair.weights import log_weight
from tilewise.game.game import Game
from tilewise.game.played import found_word, read_answers, wider_list, with_answers, wrong_row
from tilewise.game.presets import GAMES, Preset
from tilewise.messages import say, sentences
from tilewise.solver.slices import Sliced, complete

_FEWEST, _MOST = 3, 5
_PLAUSIBLE = 0.01


def diagnose(game: Game, answers: Sequence[str] = ()) -> Sliced[Diagnosis | None]:
    """Explain a game in which a board has no word, or only very rare ones. A sound game has no diagnosis.

    Known `answers`, one a board, settle which tiles are right, and no repair touches those.
    """
    if answers:
        return (yield from _against_answers(game, read_answers(game, answers)))
    game = _with_found_words(game)
    if broken := _broken_boards(game):
        repairs = yield from _ranked(game, broken, (yield from _all_slips(game, broken)))
        kept = [repair for place, repair in enumerate(repairs) if _worth_showing(repair, place)]
        return Diagnosis(
            game, "contradiction", cause(game, broken[0]), tuple(kept), _outside(game, broken, kept)
        )
    return (yield from _second_look(game))


def _against_answers(game: Game, answers: tuple[str, ...]) -> Sliced[Diagnosis | None]:
    game = replace(game, words=with_answers(game.words, answers), clues=None, friends=())
    if not (broken := _broken_boards(game)):
        return None
    typos = (slip for number in range(len(game.rows)) for slip in row_slips(game, number))
    mending = [slip for slip in typos if slip.kind == "letter" and not wrong_row(slip.game, answers)]
    repairs = yield from _ranked(game, broken, [true_colours(game, answers), *mending])
    return Diagnosis(game, "contradiction", cause(game, broken[0]), tuple(repairs[:_FEWEST]))


def _second_look(game: Game) -> Sliced[Diagnosis | None]:
    """Look for one slip that would admit likely words on a board that has only very rare ones."""
    for number, board in enumerate(game.each_board):
        if board.rows and not board.won and not _has_likely(board):
            slips = yield from _slips(game, [number])
            gentle = [slip for slip in slips if slip.size == 1 and _has_likely(slip.game.each_board[number])]
            if repairs := (yield from _ranked(game, [number], gentle)):
                only_rare = (
                    say("Only very rare {term.words} fit on board {board}.", board=number + 1)
                    if game.boards > 1
                    else say("Only very rare {term.words} fit.")
                )
                message = sentences(only_rare, say("That can happen, but it is worth a second look."))
                return Diagnosis(game, "rare", message, tuple(repairs[:_FEWEST]))
    return None


def require_fit(game: Game) -> None:
    """Raise the error `contradiction`, with its repairs, if a board has no word."""
    if _is_sound(game):
        return
    diagnosis = complete(diagnose(game))
    if diagnosis and diagnosis.problem == "contradiction":
        raise diagnosis.error()


def rare_word_note(game: Game) -> str | None:
    """Return a gentle note if only very rare words fit, and one change would admit likely ones."""
    diagnosis = complete(diagnose(game))
    if not diagnosis or diagnosis.problem != "rare":
        return None
    return sentences(diagnosis.message, say("Perhaps: {repair}", repair=str(diagnosis.repairs[0])))


def _worth_showing(repair: Repair, place: int) -> bool:
    """A wider list or level is always on offer, even when it is not among the likeliest repairs."""
    return place < (_MOST if repair.chance >= _PLAUSIBLE else _FEWEST) or repair.kind in ("list", "level")


def _with_found_words(game: Game) -> Game:
    """Accept a winning word that the list lacks: the real game has the last word."""
    found = tuple(filter(None, (found_word(board) for board in game.each_board if not len(board.fitting))))
    return replace(game, words=with_answers(game.words, found)) if found else game


def _has_likely(board: Game) -> bool:
    return not board.words.rare[board.fitting].all()


def _is_sound(game: Game) -> bool:
    return all(len(board.fitting) for board in game.each_board)


def _broken_boards(game: Game) -> list[int]:
    return [number for number, board in enumerate(game.each_board) if not len(board.fitting)]


def _all_slips(game: Game, broken: list[int]) -> Sliced[list[Slip]]:
    """Find the slips, and if the clues or friends' grids rule out every one, those that do without them."""
    if slips := (yield from _slips(game, broken)):
        return slips
    first = next((slip for slip in _setting_slips(game) if slip.kind not in ("list", "level")), None)
    if first is None:
        message = say("Take out all the rows and start again.")
        return [Slip("row", replace(game, rows=()), RATES["whole row"], message)]
    rest = yield from _all_slips(first.game, broken)
    return [replace(slip, kind=first.kind, message=sentences(first.message, slip.message)) for slip in rest]


def _slips(game: Game, broken: list[int]) -> Sliced[list[Slip]]:
    """Find the slips without which every board has a word."""
    found = [*_setting_slips(game), *board_slips(game, broken)]
    if game.rows:
        found += yield from colour_slips(game, broken)
    for number in range(len(game.rows)):
        found += row_slips(game, number)
        yield
    sound = []
    for slip in found:
        sound += [slip] * _is_sound(slip.game)
        yield
    # Taking a row out is a last resort: it loses what the row said.
    simple = any(slip.size == 1 and all(map(_has_likely, slip.game.each_board)) for slip in sound)
    return [slip for slip in sound if slip.kind != "row" or not simple]


def _setting_slips(game: Game) -> Iterator[Slip]:
    if game.friends:
        message = say("Leave out your friends' grids, which may be of another puzzle.")
        yield Slip("friends", replace(game, friends=()), RATES["friends"], message)
    if game.clues:
        yield Slip("clues", replace(game, clues=None), RATES["clues"], say("Leave out the clues."))
    if wider := wider_list(game.words):
        message = say(
            "Use the wider list: all {count} words of {list}.", count=len(wider.answers), list=wider.name
        )
        yield Slip("list", replace(game, words=wider), RATES["narrow list"], message)
    for level in _other_levels(game):
        rules = replace(game.rules, feedback=level.feedback)
        message = say("Change the level: play it as {title}.", title=level.title)
        yield Slip("level", replace(game, rules=rules), RATES["wrong level"], message)


def _other_levels(game: Game) -> list[Preset]:
    """Return the named games that colour a guess as this one does, but may have answers that it leaves out."""
    own = game.rules.feedback
    alike = (each for each in GAMES.values() if each.feedback.pattern_of is own.pattern_of)
    return [each for each in alike if own.admits and each.feedback != own]


def _ranked(game: Game, broken: list[int], slips: list[Slip]) -> Sliced[list[Repair]]:
    weights = []
    for slip in slips:
        weights.append(log_weight(slip, game))
        yield
    shares = [math.exp(weight - max(weights)) for weight in weights]
    repairs = [
        repair_of(game, slip, share / sum(shares), broken[0])
        for slip, share in zip(slips, shares, strict=True)
    ]
    return sorted(repairs, key=lambda repair: -round(repair.chance, 12))


def _outside(game: Game, broken: list[int], repairs: list[Repair]) -> tuple[str, ...]:
    """Name the accepted words that fit, though the list does not count them as answers."""
    wider = next((repair.game for repair in repairs if repair.kind == "list"), None)
    if wider is None and len(game.words.answers) < len(game.words):
        wider = replace(game, words=replace(game.words, prior=game.words.frequency.clip(0) + 1))
    return tuple(wider.each_board[broken[0]].candidates) if wider else ()
