"""Prove which openers are best. A door that keeps the progress in a file takes the steps of `prove_openers` itself."""

from collections.abc import Callable
from dataclasses import replace

from tilewise.api import arguments
from tilewise.errors import TilewiseError
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.lab.proof import proving
from tilewise.lab.proof.progress_file import format_proof, restore_proof
from tilewise.lab.proof.proving import proof_notes, standing
from tilewise.messages import say
from tilewise.solver.best.proof.running import Opener, Proof, proof_of

__all__ = [
    "Opener",
    "Proof",
    "finish_proof",
    "interrupted",
    "proof_notes",
    "prove_openers",
    "read_progress",
    "standing",
    "start_proof",
    "write_progress",
]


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
    proof = start_proof(game, arguments.options_of("best", limit=limit, pool=pool))
    if resume is not None:
        earlier = arguments.checked("proof to resume", resume, Proof, "a Proof").ledger
        if earlier.question != proof.ledger.question:
            raise TilewiseError("bad_option", say("The proof to resume is of another game or pool."))
        bounds, bounded = earlier.lower_bound.copy(), earlier.bounded.copy()
        proof = proof_of(
            replace(proof.ledger, lower_bound=bounds, bounded=bounded, plans=dict(earlier.plans))
        )
    return finish_proof(proof, jobs=jobs, seconds=seconds, on_progress=on_progress)


def start_proof(game: Game, options: Options) -> Proof:
    """Give every opener a first bound, for a proof of the best `options.limit`."""
    return proof_of(proving.start_proof(arguments.fitting_game_of(game), arguments.options_of(options)))


def finish_proof(
    proof: Proof,
    *,
    jobs: int = 1,
    seconds: float | None = None,
    on_progress: Callable[[Proof], None] | None = None,
) -> Proof:
    """Go on with a proof until it is done, or the `seconds` are up."""
    processes, limit = arguments.count("number of jobs", jobs), arguments.seconds_of(seconds)
    return proving.finish_proof(proof.ledger, processes, limit, on_progress)


def interrupted(proof: Proof) -> Proof:
    """Return all that `finish_proof` had shown of a proof when Ctrl-C stopped it."""
    return proof_of(proof.ledger, "interrupted")


def write_progress(proof: Proof) -> str:
    """Write an unfinished proof as a file's text."""
    return format_proof(proof.ledger)


def read_progress(content: bytes, proof: Proof) -> Proof:
    """Bring a proof that has just started up to where such a file left off."""
    restore_proof(content, proof.ledger)
    return proof_of(proof.ledger)
