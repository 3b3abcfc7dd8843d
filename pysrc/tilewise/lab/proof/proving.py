"""Prove the best openers of a list, or say how far the proof got."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from tilewise.coach.advice.summary import bound_notes
from tilewise.coach.repair import require_fit
from tilewise.errors import TilewiseError, counted
from tilewise.game.game import Game
from tilewise.game.settings import Options
from tilewise.lab.proof.jobs import examiner_for
from tilewise.messages import fine_percent
from tilewise.solver.best.meter import Meter
from tilewise.solver.best.proof.ledger import Ledger, open_ledger
from tilewise.solver.best.proof.prover import Prover
from tilewise.solver.best.proof.running import Opener, Proof, proof_of, run
from tilewise.solver.best.survey import survey_of
from tilewise.solver.openers import rank_openers
from tilewise.solver.slices import complete
from tilewise.words.spelling import capital

REPORT_SECONDS = 0.5


def start_proof(game: Game, options: Options) -> Ledger:
    """Open the ledger of a proof of the best `options.limit` guesses."""
    rules = game.rules
    if options.strategy != "best" or options.objective != "mean":
        raise TilewiseError("bad_option", "A proof is of the fewest guesses: strategy best, objective mean.")
    if rules.boards > 1 or rules.adversarial or not rules.feedback.certain:
        raise TilewiseError(
            "bad_option", "A proof needs one board, a fixed answer and colours that are true."
        )
    if game.won:
        raise TilewiseError("game_over", "The game is won, so there is no next guess.")
    require_fit(game)
    return complete(open_ledger(game, options.pool, options.limit, Meter()))


def finish_proof(
    ledger: Ledger,
    jobs: int = 1,
    seconds: float | None = None,
    on_progress: Callable[[Proof], None] | None = None,
) -> Proof:
    """Fill a ledger in, for at most `seconds`. `on_progress` is told twice a second how the proof stands."""
    game, options = ledger.game, Options(limit=ledger.keep, pool=ledger.pool)
    reported, deadline = -math.inf, time.monotonic() + (math.inf if seconds is None else seconds)
    prover = Prover(
        game, ledger.pool, complete(survey_of(game, replace(options, limit=1), Meter())).probes, Meter()
    )
    if not prover.fits_in_memory:
        advice = complete(rank_openers(game, options))
        found = tuple(Opener(**vars(each)) for each in advice.suggestions)
        return replace(proof_of(ledger, "too_large"), suggestions=found, win_chance=advice.win_chance)
    with examiner_for(prover, jobs) as examiner:
        for _ in run(ledger, examiner):
            now = time.monotonic()
            if on_progress and now >= reported + REPORT_SECONDS:
                reported = now
                on_progress(proof_of(ledger))
            # Stopping before there is any plan would leave nothing to show.
            if now >= deadline and ledger.plans:
                break
    return proof_of(ledger, "time")


def standing(proof: Proof) -> str:
    """Say in one line how a proof stands."""
    counts = f"{proof.ruled_out:,} ruled out, {proof.open:,} open"
    if not proof.suggestions:
        return counts
    first = proof.suggestions[0]
    return (
        f"{counts}, best {capital(first.word)} {f'{first.total:,}' if first.total else f'{first.score:.4f}'}"
    )


def proof_notes(proof: Proof) -> list[str]:
    """Say what a proof has shown, and why no more."""
    notes, openers = [], counted(proof.guesses, "opener")
    if proof.suggestions:
        first, count = proof.suggestions[0], len(proof.suggestions)
        total = f", with {counted(first.total, 'guess')} in all" if first.total else ""
        verdict = f"is proven best of {openers}" if proof.proven else "is the best found"
        notes.append(f"{capital(first.word)} {verdict}{total}.")
        if proof.proven and count > 1:
            notes.append(f"The order of the best {count} is proven too.")
    if proof.win_chance not in (None, 1):
        notes.append(f"Its chance to win is {fine_percent(proof.win_chance or 0)}.")
    if not proof.proven:
        notes += bound_notes(proof.lower_bound, proof.reason, proof.win_chance)
        notes.append(f"Of {openers}, {proof.ruled_out:,} are ruled out and {proof.open:,} still open.")
    return notes
