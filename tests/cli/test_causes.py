"""An error names its real cause, and a wait shows that the command is alive."""

import errno
import re
from pathlib import Path
from threading import Event

import pytest

from tilewise import TilewiseError
from tilewise.cli.files.saving import write_atomically
from tilewise.cli.terminal import progress as waiting


@pytest.mark.parametrize(("source", "cause"), [("http://[bad", "IPv6"), ("http://127.0.0.1:port", "Port")])
def test_a_malformed_address(cli, source, cause):
    result = cli("history", "--source", source)
    assert result.status == 2
    assert cause in result.err
    assert "_source" not in result.err


def test_a_read_only_folder_is_blamed_by_the_files_own_name(tmp_path, monkeypatch):
    def refuse(path, *_arguments, **_options):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    # A folder's mode would not stop a test that runs as root.
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(TilewiseError) as refusal:
        write_atomically(tmp_path / "history.txt", "")
    assert refusal.value.message == f"Cannot save {tmp_path / 'history.txt'}: Permission denied."


def test_a_game_stopped_at_the_last_row_is_told_from_an_unlisted_answer(cli, tmp_path):
    family = [f"ab{chr(0x4E00 + number)}" for number in range(52)]
    (tmp_path / "words.txt").write_text("\n".join(family), "utf-8")
    (tmp_path / "targets.txt").write_text(f"{family[-1]}\nxyz", "utf-8")
    files = "--words", tmp_path / "words.txt", "--targets", tmp_path / "targets.txt"
    stopped, unlisted = cli("bench", *files, "--strategy", "letters").err.splitlines()
    assert re.fullmatch(f"tilewise: Stopped after 50 guesses.*: {family[-1]}", stopped)
    assert re.fullmatch("tilewise: .*: xyz", unlisted)
    assert "Never found on this word list" in unlisted


def test_a_wait_in_a_pipe_writes_lines_of_progress(monkeypatch):
    lines, halfway = [], Event()

    def note(line):
        lines.append(line)
        if "50% done" in line:
            halfway.set()

    monkeypatch.setattr(waiting, "FIRST_LINE_SECONDS", 0.001)
    monkeypatch.setattr(waiting, "warn", note)
    with waiting.progress("Playing", 10) as done:
        done(5)
        assert halfway.wait(60)
    assert re.fullmatch(r"Playing \(\d+ s, 50% done\)…", lines[-1])
