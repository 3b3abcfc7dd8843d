"""An unfinished proof as JSON, so that it can go on later. Only the costs of its plans are kept."""

import json

import numpy as np

from tilewise.errors import TilewiseError
from tilewise.solver.best.proof.ledger import Ledger
from tilewise.solver.plan import Plan

VERSION = 1


def format_proof(ledger: Ledger) -> str:
    """Write what a ledger knows. A bound is null where no plan starts with the word."""
    bounds = np.where(np.isfinite(ledger.lower_bound), ledger.lower_bound, None)  # type: ignore[call-overload]
    return json.dumps(
        {
            "version": VERSION,
            "question": ledger.question,
            "lower_bound": bounds.tolist(),
            "bounded": ledger.bounded.astype(int).tolist(),
            "plans": [[plan.cost, plan.lost, plan.worst, plan.guess] for plan in ledger.plans.values()],
        }
    )


def restore_proof(text: str | bytes, ledger: Ledger) -> None:
    """Enter a saved proof in a new ledger for the same question."""
    try:
        saved = json.loads(text)
        if (saved["version"], saved["question"]) != (VERSION, ledger.question):
            raise TilewiseError("bad_file", "It is for another question, or from another version.")
        bounds = np.array([np.inf if bound is None else bound for bound in saved["lower_bound"]], np.float64)
        bounds, bounded = (np.reshape(each, len(ledger.bounded)) for each in (bounds, saved["bounded"]))
        plans = [
            Plan(float(cost), float(lost), int(worst), int(at), {})
            for cost, lost, worst, at in saved["plans"]
        ]
        if not np.isin([plan.guess for plan in plans], ledger.guesses).all():
            raise TilewiseError("bad_file", "It is damaged.")
    except (ValueError, KeyError, TypeError) as error:
        raise (
            error if isinstance(error, TilewiseError) else TilewiseError("bad_file", "It is damaged.")
        ) from None
    ledger.lower_bound, ledger.bounded = bounds, bounded == 1
    ledger.plans = {plan.guess: plan for plan in plans}
