"""Settings for every test."""

import json
from datetime import date

from hypothesis import HealthCheck, settings

from tilewise.words import history
from tilewise.words.data import data_path

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

# The prior depends on the day. A test that names none gets the day of the opening book, whatever the real one.
BOOK_DAY = date.fromisoformat(json.loads(data_path("books/nyt.json").read_bytes())["day"])
history.today = lambda: BOOK_DAY
