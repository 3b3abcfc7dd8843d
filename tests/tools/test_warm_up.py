"""A snapshot is made without the daily files. If its warm-up needed one, none would ever be saved."""

import subprocess
import sys

from tools.paths import ROOT
from tools.site.data import DAILY, NEEDED_FIRST, matches

LIST_FILES_READ = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from tilewise.bridge.warm_up import warm_up
warm_up()
"""


def test_the_warm_up_reads_only_what_a_snapshot_has():
    command = [sys.executable, "-c", LIST_FILES_READ]
    opened = subprocess.check_output(command, cwd=ROOT / "pysrc", text=True).splitlines()
    read = {path.removeprefix(f"{ROOT}/") for path in opened if path.startswith(str(ROOT / "wordlists"))}
    assert "wordlists/guesses.txt" in read
    assert [name for name in read if matches(name, DAILY) or not matches(name, NEEDED_FIRST)] == []
