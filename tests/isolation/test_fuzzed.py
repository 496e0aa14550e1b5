"""What fuzzing the parsers found."""

import time

import pytest

from harness.scripted_model import chunk, says
from talent.parsing.reading import read
from talent.search.sessions import MAX_QUERY_LENGTH
from talent.search.table import table_of
from tests.talent.team import person, pool_of


@pytest.mark.parametrize("unit", ["十", "²好奇", "#"], ids=ascii)
def test_a_repetitive_query_takes_time_in_proportion_to_its_length(user, unit):
    table = table_of(pool_of(user, person("Ada")))

    def seconds(length):
        started = time.thread_time()
        read(unit * (length // len(unit)), table)
        return time.thread_time() - started

    seconds(10)

    # Ten times the length once took up to a hundred times as long.
    assert seconds(MAX_QUERY_LENGTH) < 35 * seconds(MAX_QUERY_LENGTH // 10)


def test_a_deeply_nested_chunk_is_the_models_fault(chat, model):
    model.will([b"data: " + b"[" * 100_000 + b"\n\n"])

    assert "not in OpenAI's format" in chat.say("Hi")["error"]["error_message"]


@pytest.mark.parametrize("odd", [["a"], {"a": 1}, "a\0\ud800"], ids=ascii)
def test_a_tool_call_with_an_odd_id_and_name_does_not_fail_the_turn(chat, model, odd):
    model.will(says(chunk(tool_calls=[{"id": odd, "function": {"name": odd}}]), "Done."))

    assert chat.say("Hi")["status"] == "complete"
