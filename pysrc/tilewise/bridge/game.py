"""The commands of the main screen: what is left, what is allowed and what to play."""

from collections.abc import Generator
from dataclasses import asdict

from tilewise.bridge.request import Request
from tilewise.lists.english import original_answers
from tilewise.lists.manifest import LISTS, load_list
from tilewise.lists.spelling import parse_word
from tilewise.rules.game import Game
from tilewise.settings import Options
from tilewise.solver.advice import Advice
from tilewise.solver.slices import converted
from tilewise.solver.strategies import STRATEGIES, Strategy, advise, strategy_named


def catalog(_request: Request) -> object:
    """List what the menus offer."""
    return {
        "lists": [
            {"name": each.name, "title": each.title, "about": each.about, "lengths": list(each.lengths)}
            for each in LISTS.values()
        ],
        "history_until": str(load_list("nyt").history_until),
        "strategies": [_strategy_json(strategy) for strategy in STRATEGIES.values()],
    }


def status(request: Request) -> object:
    """Describe a position: its outcome, its doubtful rows and each board's candidates."""
    game = request.game()
    return {
        "outcome": game.outcome,
        "guess_limit": game.guess_limit,
        "guesses_left": game.guesses_left,
        "length": game.words.length,
        "alphabet": game.words.alphabet,
        "unknown": [number for number, row in enumerate(game.rows) if row.guess not in game.words],
        "violations": [
            {"row": number, "message": message}
            for number in range(len(game.rows))
            if (message := game.row_violation(number))
        ],
        "boards": [_board_json(board, request.count("limit", 300)) for board in game.each_board],
    }


def check(request: Request) -> object:
    """Say whether the game would accept a word next."""
    game = request.game()
    word = parse_word(request.text("word"), game.words.length)
    return {"known": word in game.words, "violation": game.violation(word)}


def suggest(request: Request) -> Generator[object, None, object]:
    """Rank the next guesses, in slices."""
    options = request.options()
    strategy = strategy_named(options.strategy)
    return converted(advise(request.game(), options), lambda advice: _advice_json(advice, strategy))


def _strategy_json(strategy: Strategy) -> object:
    weight = strategy.weight
    return {
        "name": strategy.name,
        "title": strategy.title,
        "about": strategy.about,
        "unit": strategy.unit,
        "weight": weight and {**asdict(weight), "default": getattr(Options(), weight.option)},
        "candidates_only": strategy.candidates_only,
    }


def _board_json(board: Game, limit: int) -> object:
    shown, rare, originals = board.likeliest[: limit or None], board.words.rare, original_answers()
    columns = board.words.spell(shown), board.chance_of[shown].tolist(), rare[shown].tolist()
    return {
        "count": len(board.fitting),
        "likely": int((~rare[board.fitting]).sum()),
        "solved": board.won,
        "candidates": [
            {"word": word, "chance": chance, "rare": is_rare, "original": word in originals}
            for word, chance, is_rare in zip(*columns, strict=True)
        ],
    }


def _advice_json(advice: Advice, strategy: Strategy) -> object:
    originals = original_answers()
    return {
        "strategy": strategy.name,
        "unit": strategy.unit,
        "suggestions": [{**vars(each), "original": each.word in originals} for each in advice.suggestions],
        "proven": advice.proven,
        "win_chance": advice.win_chance,
    }


COMMANDS = {"catalog": catalog, "status": status, "check": check, "suggest": suggest}
