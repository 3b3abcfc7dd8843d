"""What every command shares: errors, exit statuses and the terminal."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tilewise
from tilewise.cli.parser import command_names

QUICK = ["--list", "original", "--strategy", "entropy"]


def start(*arguments, stdout=subprocess.PIPE, **environment):
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    inherited |= {"PYTHONPATH": str(Path(tilewise.__file__).parents[1]), "TERM": "xterm-256color"}
    pipes = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
    # A shell's background job ignores Ctrl-C, and so would its children. A handler is not inherited.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return subprocess.Popen(
        [sys.executable, "-m", "tilewise", *arguments], env=inherited | environment, **pipes
    )


@pytest.mark.parametrize("name", command_names())
def test_every_command_has_help(cli, name):
    assert f"\n  {name} " in cli("--help").out
    result = cli(name, "--help")
    assert (result.status, result.out.split()[:3]) == (0, ["usage:", "tilewise", name])


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "guess",
        "suggest --nope",
        "suggest --limit -1",
        "suggest --strategy x",
        "suggest --seconds nan",
        "play",
    ],
)
def test_wrong_usage(cli, arguments):
    result = cli(*arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    result = cli(*arguments.split(), "--json")
    assert (result.status, result.json["error"]["code"]) == (2, "usage")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("suggest soare:0110", "bad_pattern"),
        ("suggest soare", "bad_row"),
        ("suggest soared:000000", "bad_word"),
        ("suggest --elim-weight 2", "bad_option"),
        ("suggest --boards 33", "bad_option"),
        ("suggest --green e9", "bad_clue"),
        ("suggest " + "soare:00000 " * 51, "too_large"),
        ("sacrifice", "no_letters"),
        ("play zzzzz", "bad_answer"),
        ("bench --opener so", "bad_word"),
        ("bench --targets no-such-file", "bad_file"),
    ],
)
def test_bad_input(cli, arguments, code):
    result = cli(*arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    result = cli("--json", *arguments.split())
    assert (result.status, result.json["error"]["code"]) == (1, code)


@pytest.mark.parametrize(
    "arguments", [["[red]\x1b[2J:00000"], ["--list", "[red]\x1b[2J"], ["--x=[red]\x1b[2J"]]
)
def test_a_users_text_stays_text(cli, arguments):
    error = cli("suggest", *arguments).err
    assert "[red]" in error
    assert "\x1b" not in error


@pytest.mark.parametrize(
    ("environment", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(cli, monkeypatch, environment, coloured):
    for name, value in {"TERM": "xterm-256color", **environment}.items():
        monkeypatch.setenv(name, value)
    out = cli("suggest", "soare:00000", "clint:01102", *QUICK).out
    assert ("48;" in out) == coloured
    assert "01102" in out


def test_a_terminal_without_unicode():
    out, err = start("play", "light", *QUICK, PYTHONIOENCODING="ascii").communicate()
    assert (out.splitlines()[-1], err) == (b"GGGGG", b"")


def test_a_reader_that_leaves():
    with start("suggest", "soare:00000", "--limit", "0", *QUICK) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_at_the_prompt():
    process = start("solve", "soare:00000", *QUICK)
    while b"play CLINT" not in process.stdout.readline():
        assert process.poll() is None
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.communicate()[1]) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [["history"], ["history", "--json"], ["nonsense", "--json"]])
def test_output_to_a_full_disk_is_one_line(arguments, unbuffered, tmp_path):
    environment = {"TILEWISE_DATA": str(tmp_path), "PYTHONUNBUFFERED": unbuffered}
    with Path("/dev/full").open("w") as full, start(*arguments, stdout=full, **environment) as process:
        _, errors = process.communicate()
    assert (process.returncode, errors) == (1, b"tilewise: No space left on device.\n")
