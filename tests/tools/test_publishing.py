"""The workflows' scripts, on a local repository with shallow clones as GitHub makes, and a stand-in for `gh`."""

import os
import re
import subprocess
from itertools import count

import pytest

from tools.paths import ROOT

GH = """#!/bin/sh
if [ "$1" = run ]; then cat "$HOME/deployed"; else echo "$@" >> "$HOME/started"; fi
"""
SEALED = "wordlists/sealed.json"


class Hub:
    def __init__(self, home):
        self.home, self.clones = home, count()
        (home / "gh").write_text(GH)
        (home / "gh").chmod(0o755)
        (home / "started").touch()
        self.run(home, "git", "init", "--bare", "--initial-branch", "main", "origin")
        first = self.clone({"code.py": "1", SEALED: "1"})
        self.run(first, "git", "checkout", "-B", "main")
        self.run(first, "git", "add", ".")
        self.run(
            first, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-mStart"
        )
        self.run(first, "git", "push", "origin", "main")

    def run(self, folder, *command):
        path = f"{self.home}:{os.environ['PATH']}"
        environment = {"HOME": str(self.home), "PATH": path, "GITHUB_REF_NAME": "main"}
        return subprocess.check_output(command, cwd=folder, env=environment, text=True).strip()

    def clone(self, files):
        folder = self.home / str(next(self.clones))
        self.run(self.home, "git", "clone", "--depth", "1", (self.home / "origin").as_uri(), folder)
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        return folder

    def publish(self, folder):
        """Return how many Pages runs have been started so far."""
        self.run(folder, "bash", ROOT / ".ci" / "publish", "Update", ".")
        return (self.home / "started").read_text().count("workflow run pages.yml --ref main")

    def deploy(self):
        (self.home / "deployed").write_text(self.run(self.home / "origin", "git", "rev-parse", "main"))

    def changed(self):
        return self.run(self.clone({}), "bash", ROOT / ".ci" / "changed")


@pytest.fixture
def hub(tmp_path):
    return Hub(tmp_path)


def test_only_data_on_top_of_deployed_code_skips_the_checks(hub):
    assert hub.changed() == "code"
    hub.deploy()
    assert hub.changed() == "nothing"
    hub.publish(hub.clone({SEALED: "2", "wordlists/history.txt": "2", "wordlists/books/nyt.json": "2"}))
    assert hub.changed() == "data"
    hub.publish(hub.clone({"code.py": "fails its checks"}))
    hub.publish(hub.clone({SEALED: "3"}))
    assert hub.changed() == "code"


def test_a_repeated_run_starts_a_deployment_only_if_the_site_is_behind(hub):
    hub.deploy()
    assert hub.publish(hub.clone({})) == 0
    assert hub.publish(hub.clone({SEALED: "2"})) == 1
    assert hub.publish(hub.clone({})) == 2
    hub.deploy()
    assert hub.publish(hub.clone({})) == 2


def test_two_workflows_that_overlap_both_land(hub):
    hub.deploy()
    words, bot = hub.clone({SEALED: "word"}), hub.clone({"web/bot/record.json": "game"})
    hub.publish(words)
    hub.publish(bot)
    tip = hub.clone({})
    assert [(tip / name).read_text() for name in (SEALED, "web/bot/record.json")] == ["word", "game"]


@pytest.mark.parametrize("name", ["daily-bot.yml", "daily-words.yml"])
def test_daily_runs_are_off_the_hour_and_repeated(name):
    [(minute, hours)] = re.findall(r'cron: "(\d+) (\S+)', (ROOT / ".github" / "workflows" / name).read_text())
    assert int(minute) > 0
    assert len(hours.split(",")) > 1
