"""The good guess: a word that helps without doing the player's solving for them."""

import numpy as np

from tilewise.arrays import Flags, Indices
from tilewise.coach.advice.plausible import plausible
from tilewise.coach.hints.reveal import NAMED, is_unlisted
from tilewise.coach.hints.steps import GUESS, SURE_ENOUGH, Hint
from tilewise.errors import counted
from tilewise.feedback.patterns import encode
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.messages import percent
from tilewise.solver.advice import Advice
from tilewise.solver.groups import entropy, score_guesses
from tilewise.solver.pools import POOLS, guess_pool
from tilewise.solver.slices import Sliced
from tilewise.solver.strategies import final_advice
from tilewise.words.spelling import capital
from tilewise.words.word_list import WordList

_LIKELY = 0.02
"""A word with this chance counts among the likeliest answers, as do those that the last step names."""
_SAMPLE = 40
"""A probe is judged by how it splits this many of the likeliest words."""


def has_guess(game: Game, board: Game, answer: str | None, *, likely: bool) -> bool:
    """Say whether there is a good guess. Unless it may be a `likely` answer, it needs a row to spare."""
    if not all(len(each.fitting) for each in game.open_boards):
        return False
    row_to_spare = game.guesses_left != len(game.open_boards)
    if answer:
        return board.chance(answer) < SURE_ENOUGH and row_to_spare
    if board.chance_of.max() >= SURE_ENOUGH:
        return False
    return likely or (row_to_spare and len(_probes(game, board)) > 0)


def guess_hint(
    game: Game, number: int, answers: tuple[str, ...], options: Options, *, likely: bool
) -> Sliced[Hint]:
    """Pick from the strategy's suggestions, which are made without the answers."""
    advice, board = (yield from final_advice(game, options)), game.each_board[number]
    if answers:
        return _helpful_guess(board, answers[number], advice, {*answers, *game.struck})
    word = advice.suggestions[0].word if likely else (yield from _best_probe(game, board, advice))
    return Hint(GUESS, f"Play {capital(word)}. {_reason(game, board, word)}", words=(word,), advice=True)


def _probes(game: Game, board: Game) -> Indices:
    """Return the legal guesses that tell a board's likely words apart, and are not likely answers themselves."""
    allowed = np.zeros(len(game.words), np.bool_)
    allowed[guess_pool(game)] = True
    for each in game.open_boards:
        allowed[each.likeliest[:NAMED]] = False
        allowed[each.chance_of >= _LIKELY] = False
    guesses = np.flatnonzero(allowed)
    codes = game.words.patterns.matrix(plausible(board)[:_SAMPLE], guesses)
    probes: Indices = guesses[(codes != codes[0]).any(axis=0)]
    return probes


def _best_probe(game: Game, board: Game, advice: Advice) -> Sliced[str]:
    """Return the first suggestion that is a probe, or else the most telling probe. Familiar words come first."""
    words, probes, sample = game.words, _probes(game, board), board.likeliest[:_SAMPLE]
    if (familiar := _familiar(words)[probes]).any():
        probes = probes[familiar]
    if suggested := [each.word for each in advice.suggestions if words.index[each.word] in probes]:
        return suggested[0]
    odds = board.chance_of[sample]
    bits = yield from score_guesses(words, probes, sample, odds / odds.sum(), entropy)
    return words.words[int(probes[np.lexsort((words.frequency[probes], bits.round(9)))[-1]])]


def _familiar(words: WordList) -> Flags:
    """Nobody would tell a friend to play SLART."""
    return POOLS["everyday"].free(words)


def _reason(game: Game, board: Game, word: str) -> str:
    if game.rules.adversarial:
        return "It leaves the adversary little room."
    if (chance := game.chance(word)) >= _LIKELY:
        return f"It narrows things down, and it could be right ({percent(chance)} likely)."
    likely = plausible(board)
    codes = board.words.patterns.of_guess(word, likely)
    settles = len(set(codes.tolist())) == len(likely) > 1
    gain = "tells all the likely words apart" if settles else "narrows things down"
    return f"It is {'a long shot' if chance else 'not the answer'}, but it {gain}."


def _helpful_guess(board: Game, answer: str, advice: Advice, unwanted: set[str]) -> Hint:
    """Pick the familiar suggestion that leaves the fewest words. `unwanted` ones come last."""
    words = board.words

    def left_after(guess: str) -> int:
        shown = encode(words.feedback.pattern_of(guess, answer))
        same = words.patterns.of_guess(guess, board.fitting) == shown
        return int(np.count_nonzero(same)) + is_unlisted(board, answer)

    # Another candidate always rules something out, which a suggestion need not do for this answer.
    suggested = (suggestion.word for suggestion in advice.suggestions)
    others = [word for word in (*suggested, *words.spell(board.likeliest[:NAMED])) if word != answer]
    others = [word for word in others if left_after(word) < len(board.fitting) + is_unlisted(board, answer)]
    strange = ~_familiar(words) & words.rare
    guess = min(others, key=lambda word: (word in unwanted, strange[words.index[word]], left_after(word)))
    text = f"Play {capital(guess)}. It is not the answer, but it leaves {counted(left_after(guess), 'word')}."
    return Hint(GUESS, text, words=(guess,))
