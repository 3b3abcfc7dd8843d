"""The worker's client, on the real worker. `solver` is the client that the harness started."""

import pytest

LONG = """["game.suggest", { game: { rows: ["fuzzy:00000"] }, options: { effort: 1000 } }]"""
CHECK = """["game.check", { word: "crane" }]"""
KNOWN = {"known": True, "violation": None}
RECORD_COMMANDS = """
    const sent = [];
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
        apply(post, worker, [message]) {
            sent.push(JSON.parse(message.request).command);
            post.call(worker, message);
        },
    });
"""


def run(bridge, code):
    return bridge.page.evaluate(f"async () => {{ {code} }}")


def test_a_refusal_keeps_its_code_and_message(bridge):
    error = bridge.ask("game.nothing").error
    assert error["code"] == "unknown_command"
    assert "game.nothing" in error["message"]


def test_a_request_cancelled_in_the_queue_never_reaches_python(bridge):
    code = f"""{RECORD_COMMANDS}
        const cancel = new AbortController();
        const asks = [solver.ask(...{CHECK}), solver.ask("game.catalog", {{}}, {{ signal: cancel.signal }})];
        cancel.abort();
        const [, second] = await Promise.allSettled([...asks, solver.ask(...{CHECK})]);
        return [second.reason.name, sent];"""
    assert run(bridge, code) == ["AbortError", ["game.check", "game.check"]]


def test_a_search_lets_others_through_and_is_dropped_when_cancelled(bridge):
    code = f"""{RECORD_COMMANDS}
        const cancel = new AbortController();
        let search;
        await new Promise((onSlice) => (search = solver.ask(...{LONG}, {{ signal: cancel.signal, onSlice }})));
        const during = await solver.ask(...{CHECK});
        cancel.abort();
        const outcome = await search.catch(({{ name }}) => name);
        for (const _ of [1, 2]) await solver.ask(...{CHECK});
        return [during, outcome, sent.slice(sent.indexOf("drop"))];"""
    during, outcome, last = run(bridge, code)
    assert (during, outcome) == (KNOWN, "AbortError")
    assert last[0] == "drop"
    assert "next" not in last


@pytest.mark.long
def test_more_jobs_than_python_keeps_open_all_finish(bridge):
    code = """
        const request = { game: { rows: ["crane:00000"], list: "original" }, options: { effort: 0.01, limit: 1 } };
        const replies = await Promise.all(Array.from({ length: 10 }, () => solver.ask("game.suggest", request)));
        return replies.map(({ suggestions }) => suggestions.length);"""
    assert run(bridge, code) == [1] * 10
