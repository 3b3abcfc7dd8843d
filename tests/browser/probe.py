"""A bridge area that test_snapshot.py adds to the page's package, to look inside a restored Python."""

import random
import sys
from datetime import date


def look(_request):
    return {"today": str(date.today()), "random": random.random(), "micropip": "micropip" in sys.modules}  # noqa: DTZ011


def decode(request):
    from importlib.metadata import distribution

    import charset_normalizer

    text = str(charset_normalizer.from_bytes(request.data).best())
    return [text, distribution("charset-normalizer").read_text("INSTALLER").strip()]


COMMANDS = {"look": look, "decode": decode}
