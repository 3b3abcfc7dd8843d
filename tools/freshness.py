"""Say how fresh the words of a built site are: `python -m tools.freshness SITE`. Publishing ends with this."""

import json
import sys
from datetime import UTC, date, datetime
from pathlib import Path

from tilewise.words.history import read_history

_USUAL_DELAY = 3
"""Days. An answer joins the history once its day has ended everywhere, and the daily workflow has run."""


def freshness(site: Path, today: date) -> str:
    """Return a few sentences, which name no answer."""
    words = site / "data" / "wordlists"
    until = read_history(words / "history.txt").until
    age = (today - until).days
    has_today = str(today) in json.loads((words / "sealed.json").read_bytes())["days"]
    lines = [
        f"Past answers are known up to {until}, " + ("a day ago." if age == 1 else f"{age} days ago."),
        "Hints know today's word." if has_today else "Hints do not know today's word.",
    ]
    if age > _USUAL_DELAY or not has_today:
        lines.append('To catch up, enable the "Daily words" workflow under Actions, and run it.')
    return " ".join(lines)


if __name__ == "__main__":
    print(freshness(Path(sys.argv[1]), datetime.now(UTC).date()))
