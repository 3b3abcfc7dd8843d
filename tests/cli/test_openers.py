"""`tilewise openers`, and its proofs."""

import json

import pytest

from tilewise.solver.best.proof.ledger import Ledger

SMALL = ("openers", "--list", "all", "--top-n", 80)


def test_a_ranking_says_where_it_is_proven(cli):
    assert "is proven best." in cli(*SMALL).out
    assert cli(*SMALL, "--json").json["proven"]


def test_a_proof_gives_one_opener_with_its_total(cli):
    expected, proof = cli(*SMALL, "--json").json["suggestions"][0], cli(*SMALL, "--prove", "--json").json
    (first,) = proof["suggestions"]
    assert (proof["proven"], first["word"], first["total"]) == (
        True,
        expected["word"],
        round(80 * expected["score"]),
    )
    assert f"proven best of 80 openers, with {first['total']} guesses" in cli(*SMALL, "--prove").out


def test_ctrl_c_keeps_the_work_and_a_finished_proof_leaves_no_file(cli, monkeypatch, tmp_path):
    record, seen = Ledger.record, []

    def interrupted(ledger, finding):
        seen.append(finding)
        if len(seen) == 12:
            raise KeyboardInterrupt
        record(ledger, finding)

    command = (*SMALL[:-1], 250, "--prove")
    whole = cli(*command, "--json").json
    monkeypatch.setattr(Ledger, "record", interrupted)
    stopped = cli(*command)
    assert stopped.status == 130
    assert all(
        words in stopped.out for words in ("is the best found", "interrupted", "No plan averages under")
    )
    resumed = cli(*command, "--json")
    assert "Going on from" in resumed.err
    assert resumed.json == whole
    assert not {each[:2] for each in seen[7:11]} & {each[:2] for each in seen[12:]}
    assert not list((tmp_path / "data" / "proofs").iterdir())


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff", b'{"version": 2, "question": ""}'])
def test_a_damaged_file_only_costs_the_work_in_it(cli, tmp_path, damage):
    assert cli(*SMALL, "--prove", "--seconds", 0, "--json").json["reason"] == "time"
    (saved,) = (tmp_path / "data" / "proofs").iterdir()
    saved.write_bytes(damage)
    result = cli(*SMALL, "--prove", "--json")
    assert "Starting afresh" in result.err
    assert result.json["proven"]


def test_a_changed_number_in_the_file_proves_nothing(cli, tmp_path):
    whole = cli(*SMALL, "--prove", "--json").json
    cli(*SMALL, "--prove", "--seconds", 0)
    (saved,) = (tmp_path / "data" / "proofs").iterdir()
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"plans": [[0.5, 0.0, 3, 0]]}))
    result = cli(*SMALL, "--prove", "--json")
    assert "It is damaged" in result.err
    assert result.json == whole


@pytest.mark.parametrize("option", ["--boards=2", "--absurdle", "--strategy=entropy", "--objective=worst"])
def test_a_proof_refuses_what_it_cannot_prove(cli, option):
    result = cli(*SMALL, "--prove", option)
    assert result.status == 1
    assert "A proof" in result.err


def test_a_proof_that_goes_on_in_a_read_only_folder_gives_its_result(cli, read_only):
    whole = cli(*SMALL, "--prove", "--json").json
    cli(*SMALL, "--prove", "--seconds", 0)
    read_only()
    stopped, result = cli(*SMALL, "--prove", "--seconds", 0, "--json"), cli(*SMALL, "--prove", "--json")
    assert (stopped.status, stopped.json["reason"], "Cannot save" in stopped.err) == (0, "time", True)
    assert (result.status, result.json) == (0, whole)
    assert all(words in result.err for words in ("Going on from", "Cannot remove"))
