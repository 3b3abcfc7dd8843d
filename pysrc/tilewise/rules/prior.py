"""How likely each word is to be today's answer."""

import numpy as np

from tilewise.rules.arrays import Flags, Floats

UNUSED_SHARE, REPEAT_SHARE, NEW_SHARE = 0.65, 0.10, 0.25


def todays_prior(appeal: Floats, original: Flags, used: Flags) -> Floats:
    """Share the prior among unused original answers, past answers and other words."""
    classes = (
        (UNUSED_SHARE, (original & ~used) * 1.0),
        (REPEAT_SHARE, used * 1.0),
        (NEW_SHARE, (~original & ~used) * appeal),
    )
    prior: Floats = np.sum([share * weights / weights.sum() for share, weights in classes], axis=0)
    return prior
