import asyncio

import pytest

from harness.scripted_model import Refusal, chunk, says
from inference import client, fitting
from inference.endpoints import Endpoint


def ask(model, *messages):
    prompt = list(messages) or [{"role": "user", "content": "Hi"}]

    async def run():
        try:
            return await fitting.ask(Endpoint(model.url, "m", "", 4096), prompt, lambda piece: None)
        finally:
            await client.close()

    return asyncio.run(run())


def call(name=None, arguments="", **fields):
    return chunk(tool_calls=[{"function": {"name": name, "arguments": arguments}, **fields}])


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param(
            [
                *(call("weather", index=0, id="a"), call("time", index=1, id="b")),
                *(call(None, '{"city":', index=0), call(None, "{}", index=1)),
                call(None, '"Oslo"}', index=0),
            ],
            id="interleaved",
        ),
        pytest.param(
            [call("weather", '{"city":', id="a"), call(None, '"Oslo"}'), call("time", id="b")],
            id="no index",
        ),
        pytest.param(
            [call("weather", '{"city":"Oslo"}', index=0, id="a"), call("time", index=0, id="b")],
            id="all at index 0",
        ),
        pytest.param(
            [call("weather", '{"city":"Oslo"}', index=0, id=""), call("time", index=0, id="")],
            id="no ids either",
        ),
        pytest.param(
            [
                *(call("weather", '{"city":', index=0, id="a"), call("weather", '"Oslo"}', id="a")),
                call("time", index=1, id="b"),
            ],
            id="name repeated",
        ),
    ],
)
def test_tool_calls_are_assembled_even_when_they_finish_with_stop(model, steps):
    model.will(says(*steps))

    calls = ask(model).tool_calls

    assert [each["function"] for each in calls] == [
        {"name": "weather", "arguments": '{"city":"Oslo"}'},
        {"name": "time", "arguments": "{}"},
    ]
    assert len({each["id"] for each in calls if each["id"]}) == 2


def test_extra_fields_are_echoed_with_tool_calls(model):
    signature = {"google": {"thought_signature": "xyz"}}
    thoughts = chunk(reasoning_content="Need "), chunk(reasoning_content="time.")
    model.will(says(*thoughts, call("time", id="a", extra_content=signature)))

    message = ask(model).as_message()

    assert message["reasoning_content"] == "Need time."
    assert message["tool_calls"][0]["extra_content"] == signature


def test_an_image_is_left_out_for_a_text_only_model(model):
    parts = [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": {"url": "data:"}}]
    model.will(Refusal(400, {"error": {"message": "image input is not supported"}}))

    completion = ask(model, {"role": "user", "content": parts})

    assert completion.text == "Hello there."
    assert model.calls[-1].messages[0]["content"].startswith("Look\n")
    assert "image_url" not in model.calls[-1].text


def test_a_key_or_proxy_in_the_environment_is_not_used(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-lying-around")
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:9")

    ask(model)

    assert "sk-lying-around" not in str(model.calls[0].headers)
