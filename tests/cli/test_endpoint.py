import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cli.loopback import FAULTS, SILENCE, TRICKLE, serving
from tilewise.cli.network import endpoint
from tilewise.errors import TilewiseError

DAY = date(2025, 10, 1)


@pytest.mark.parametrize("source", ["{url}", "{url}/", "{url}/{{date}}.json"])
def test_a_source_is_a_folder_or_a_template(source):
    with serving() as server:
        server.publish(DAY, "LIGHT")
        assert endpoint.fetch_answer(source.format(url=server.url), DAY) == "light"
    assert server.paths == ["/2025-10-01.json"]
    assert "Tilewise" in server.requests[0][1]["User-Agent"]


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_has_its_code_and_spoils_nothing(fault, monkeypatch):
    reply, code = FAULTS[fault]
    if reply in (SILENCE, TRICKLE):
        monkeypatch.setattr(endpoint, "TIMEOUT_SECONDS", 0.1)
    with serving() as server:
        server.replies[f"/{DAY}.json"] = reply
        with pytest.raises(TilewiseError) as caught:
            endpoint.fetch_answer(server.url, DAY)
    assert caught.value.code == code
    assert str(DAY) in caught.value.message
    assert "light" not in caught.value.message


FIELDS = st.dictionaries(
    st.sampled_from(["solution", "print_date", "status"]),
    st.one_of(st.none(), st.integers(), st.text(max_size=6), st.lists(st.none()), st.just("Light")),
)


@given(st.binary() | FIELDS.map(lambda fields: json.dumps(fields).encode()))
def test_any_reply_gives_a_word_or_a_clear_error(body):
    try:
        answer = endpoint.answer_in(body, DAY)
    except TilewiseError:
        return
    assert answer.isalpha()
    assert len(answer) == 5
