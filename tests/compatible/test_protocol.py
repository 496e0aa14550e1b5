import base64
from io import BytesIO

import openai
import pytest
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from PIL import Image

from harness.client import eventually
from harness.scripted_model import Hangup, Refusal, chunk, says, used


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(png := BytesIO(), "PNG")
    url = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


def test_roles_are_offered_as_models(client, ask, roles):
    models = [each.id for each in client.models.list()]

    assert models[0] == "auto"
    assert set(models[1:]) == set(roles)
    assert client.models.retrieve("coach").owned_by == "rolecall"
    for attempt in (lambda: client.models.retrieve("a/b"), lambda: ask("Hi", model="gpt-4o")):
        with pytest.raises(openai.NotFoundError) as refusal:
            attempt()
        assert (refusal.value.code, refusal.value.param) == ("model_not_found", "model")
    with pytest.raises(openai.NotFoundError, match="only /v1/models"):
        client.embeddings.create(model="auto", input="Hi")
    with pytest.raises(openai.AuthenticationError) as refusal:
        client.with_options(api_key="sk-wrong").models.list()
    assert refusal.value.code == "invalid_api_key"


def test_a_completion_streamed_or_not(ask, model):
    script = [chunk(reasoning_content="Hm."), "Run", " daily.", chunk("length"), used(31, 7)]
    model.will(script, script)

    whole = ask("Any advice?", model="coach")
    chunks = list(ask("More?", stream=True, stream_options={"include_usage": True}))

    ChatCompletion.model_validate(whole.to_dict())
    [choice] = whole.choices
    assert (choice.message.content, choice.message.reasoning_content) == ("Run daily.", "Hm.")
    assert (choice.finish_reason, whole.model, whole.rolecall["role"]) == ("length", *["coach"] * 2)
    *written, last = [ChatCompletionChunk.model_validate(each.to_dict()) for each in chunks]
    deltas = [each.choices[0].delta for each in written]
    assert deltas[0].role == "assistant"
    assert "".join(delta.content or "" for delta in deltas) == "Run daily."
    assert deltas[1].reasoning_content == "Hm."
    assert written[-1].choices[0].finish_reason == "length"
    assert (last.choices, last.usage) == ([], whole.usage)
    assert (whole.usage.prompt_tokens, whole.usage.total_tokens) == (31, 38)


def test_the_model_gets_the_clients_history_and_options(ask, model):
    options = {"temperature": 0, "top_p": 0.5, "seed": 3, "presence_penalty": 1}
    harmless = {"n": 1, "logprobs": False, "tools": [], "user": "u", "audio": None}
    rule = {"role": "developer", "content": [{"type": "text", "text": "Rhyme."}]}
    greeting = {"role": "assistant", "content": "Welcome!"}

    ask(
        rule,
        greeting,
        "One",
        "Two",
        "Three",
        model="coach",
        stop="\n",
        max_completion_tokens=9,
        **options,
        **harmless,
    )

    [call] = model.calls
    system, *rest = (message["content"] for message in call.messages)
    assert system.startswith("Your role now: ")
    assert system.endswith("Rhyme.\n\nYou have said: Welcome!")
    assert rest == ["One", "Two", "Three"]
    assert call.body.items() >= (options | {"stop": ["\n"], "max_tokens": 9}).items()
    assert not call.body.keys() & {"n", "user", "audio"}


def test_json_is_written_by_the_model_even_for_a_command(ask, model):
    model.structured = lambda call: says('{"ok": true}')

    answer = ask("Switch to coach", response_format={"type": "json_object"})

    assert answer.choices[0].message.content == '{"ok": true}'
    assert model.structured_calls[0].body["response_format"] == {"type": "json_object"}


def test_pictures_reach_the_model_once_each(ask, model):
    first = [picture("red")]
    ask(first)
    ask(first, "Hello there.", [{"type": "text", "text": "And this?"}, picture("blue")])

    assert [call.text.count("data:image/jpeg") for call in model.calls] == [1, 2]


def test_what_cannot_be_honoured_is_refused_by_name(owner, model):
    def saying(content, role="user"):
        return {"messages": [{"role": role, "content": content}]}

    def showing(url):
        return saying([{"type": "image_url", "image_url": {"url": url}}])

    cases = [
        ("n", {"n": 2}),
        ("logprobs", {"logprobs": True}),
        ("functions", {"functions": [{"name": "f"}]}),
        ("tools[0]", {"tools": [{"type": "web_search"}]}),
        ("tools", {"tools": [{"type": "function", "function": {"name": "\ud800"}}]}),
        ("tool_choice", {"tool_choice": "required"}),
        ("tool_choice", {"tool_choice": {"type": "function", "function": {"name": []}}}),
        ("messages[0].tool_calls", {"messages": [{"role": "assistant", "tool_calls": [{}]}]}),
        ("modalities", {"modalities": ["text", "audio"]}),
        ("colour\ufffd", {"colour\ud800": 1}),
        ("temperature", {"temperature": 3}),
        ("top_p", {"top_p": "nan"}),
        ("stop", {"stop": [{}]}),
        ("response_format", {"response_format": {"type": "json_schema", "x": "\ud800"}}),
        ("response_format", {"response_format": {"type": []}}),
        ("model", {"model": None}),
        ("messages", {"messages": ["Hi"]}),
        ("messages", saying("Sure,", "assistant")),
        ("messages[0].role", saying("42", "function")),
        ("messages[0].tool_call_id", saying("42", "tool")),
        ("messages[0].role", saying("Hi", {})),
        ("messages[0].content", saying(" ")),
        ("messages[0].content", saying(7)),
        ("messages[0].content", saying("x" * 100_001)),
        ("messages[0].content[0]", saying([{"type": "input_audio"}])),
        ("messages[0].content[0].image_url", showing(f"{model.url}/cat.png")),
        ("messages[0].content[0].image_url", showing("data:image/png;base64,é")),
        ("messages[0].content", showing("data:image/png;base64,iVBORw0KGgo=")),
    ]
    for param, fields in cases:
        body = {"model": "auto"} | saying("Hi") | fields
        response = owner.request("POST", f"{owner.url}/v1/chat/completions", body)
        assert (response.status_code, response.json()["error"]["param"]) == (400, param)
    assert not model.calls
    assert not owner.all("conversations")


def test_the_model_servers_failures_have_openais_shape(ask, model):
    model.will(
        Refusal(403, {"error": {"message": "No credit"}}),
        Refusal(400, {"error": {"message": "maximum context length is 8"}}),
        ["Half", 0.1, Hangup()],
    )

    with pytest.raises(openai.InternalServerError, match="No credit"):
        ask("One")
    with pytest.raises(openai.BadRequestError) as refusal:
        ask("Two", stream=True)
    assert refusal.value.code == "context_length_exceeded"
    stream = ask("Three", stream=True)
    assert [next(stream).choices[0].delta.content for _ in range(2)] == ["", "Half"]
    with pytest.raises(openai.APIError, match="broke off"):
        next(stream)


@pytest.mark.parametrize("streams", [True, False])
def test_leaving_stops_the_reply(ask, owner, model, gate, streams):
    model.will(says("Once upon", gate))

    if streams:
        ask("A story", stream=True).close()
    else:
        with pytest.raises(openai.APITimeoutError):
            ask("A story", timeout=1)

    [conversation] = owner.all("conversations")
    path = f"conversations/{conversation['id']}/messages"
    eventually(lambda: owner.all(path)[-1]["status"] == "stopped")
    assert all(call.abandoned.wait(5) for call in model.calls)
    eventually(lambda: owner.call("GET", "usage")["today"]["turns"] == 1)
