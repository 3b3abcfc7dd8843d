"""Fit the model, write it into the package, and print how well it does on puzzles that it has not seen."""

import numpy as np

from tools.paths import PACKAGE
from tools.typical import FOLDS, RECALLS, cross_validated, errors, fit, read_crowd, trial_of

_MODULE = '''"""Written by `python -m tools.typical`, from scores that players posted in 2022 and COMAP published."""

from tilewise.coach.typical.model import Model
from tilewise.coach.typical.player import Recall

MODEL = Model(
{fields})
'''


def main() -> None:
    """Run the fit."""
    crowd = read_crowd()
    trials = {recall: trial_of(crowd, recall) for recall in RECALLS}
    model = fit(crowd, trials, np.arange(len(crowd.answers)))
    fields = "".join(f"    {name}={value!r},\n" for name, value in vars(model).items())
    (PACKAGE / "coach" / "typical" / "fit.py").write_text(_MODULE.format(fields=fields), "utf-8")
    correlation, error, beaten = errors(crowd, cross_validated(crowd, trials))
    print(f"{len(crowd.answers)} puzzles, each predicted from the other {FOLDS - 1} of {FOLDS} folds:")
    print(f"the mean has a correlation of {correlation:.3f}, and an error of {error:.3f} guesses;")
    print(f"the share of people beaten has an error of {100 * beaten:.1f} points.")


if __name__ == "__main__":
    main()
