"""The workflows' scripts, on a local repository with shallow clones as GitHub makes, and a stand-in for `gh`."""

import json
import os
import re
import shutil
import subprocess
from datetime import timedelta
from itertools import count

import pytest

from tilewise.words.history import packaged_history
from tools.freshness import freshness
from tools.paths import ROOT, WORDLISTS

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


def workflow(name):
    return (ROOT / ".github" / "workflows" / name).read_text()


@pytest.fixture
def hub(tmp_path):
    return Hub(tmp_path)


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
    [(minute, hours)] = re.findall(r'cron: "(\d+) (\S+)', workflow(name))
    assert int(minute) > 0
    assert len(hours.split(",")) > 1


def test_a_first_run_starts_a_deployment(hub):
    assert hub.publish(hub.clone({})) == 1


def test_publishing_waits_for_one_journey_and_not_for_the_checks():
    assert re.findall(r"build\.py.*|\.ci/run", workflow("pages.yml")) == ["build.py test journey"]
    tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests" / "browser").rglob("*.py"))
    assert tests.count("@pytest.mark.journey") == 1


def test_the_manual_names_each_workflow_that_a_fork_must_enable():
    manual = (ROOT / "docs" / "deploying.md").read_text("utf-8")
    [advice] = re.findall(r"enable each scheduled workflow.*?\n\n", manual, re.DOTALL)
    texts = [workflow(path.name) for path in (ROOT / ".github" / "workflows").iterdir()]
    scheduled = {text.partition("\n")[0].removeprefix("name: ") for text in texts if "cron:" in text}
    assert set(re.findall(r'"(.+?)"', advice)) == scheduled


@pytest.mark.parametrize(
    ("age", "has_today", "said", "behind"),
    [
        (1, True, "a day ago. Hints know today's word.", False),
        (2, False, "2 days ago. Hints do not know today's word.", True),
        (40, True, "40 days ago. Hints know today's word.", True),
    ],
)
def test_the_run_says_how_fresh_the_words_are(tmp_path, age, has_today, said, behind):
    words, until = tmp_path / "data" / "wordlists", packaged_history().until
    words.mkdir(parents=True)
    shutil.copy(WORDLISTS / "history.txt", words)
    today = until + timedelta(age)
    (words / "sealed.json").write_text(json.dumps({"days": {str(today if has_today else until): "hidden"}}))
    text = freshness(tmp_path, today)
    assert text.startswith(f"Past answers are known up to {until}, {said}")
    assert ("Daily words" in text) == behind
