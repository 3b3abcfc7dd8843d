"""Prove which openers are best."""

from collections.abc import Callable
from dataclasses import replace

from tilewise.api import arguments
from tilewise.api.arguments import options_of, seconds_of
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.lab.proof.proving import finish_proof, start_proof
from tilewise.solver.best.proof.running import Proof


def prove_openers(
    game: Game,
    limit: int | None = 1,
    *,
    pool: str = "all",
    jobs: int = 1,
    seconds: float | None = None,
    on_progress: Callable[[Proof], None] | None = None,
    resume: Proof | None = None,
) -> Proof:
    """Prove the `limit` best next guesses, in `jobs` processes (0 for one a core) and for at most `seconds`.

    `on_progress` is told twice a second how the proof stands. Any such proof can be given as `resume` later.
    """
    if arguments.whole("number of jobs", jobs) < 0:
        raise arguments.refusal("number of jobs", "0 or more", jobs)
    ledger = start_proof(arguments.game_of(game), options_of("best", limit=limit, pool=pool))
    if resume is not None:
        earlier = arguments.checked("proof to resume", resume, Proof, "a Proof").ledger
        if earlier.question != ledger.question:
            raise TilewiseError("bad_option", "The proof to resume is of another game or pool.")
        known = earlier.lower_bound.copy(), earlier.bounded.copy(), dict(earlier.plans)
        ledger = replace(ledger, lower_bound=known[0], bounded=known[1], plans=known[2])
    return finish_proof(ledger, jobs, seconds_of(seconds), on_progress)
