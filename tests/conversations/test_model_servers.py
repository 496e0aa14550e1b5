"""What real model servers send, and what the user must get."""

import pytest

from conversations.models import Message
from harness.client import eventually
from harness.scripted_model import Hangup, Refusal, chunk, says
from tests.helpers import text_of


def test_empty_chunks_and_keep_alives_are_skipped(chat, model):
    noise = [{"choices": []}, b": keep-alive\n\n", {"choices": [{"index": 0}]}, {"choices": None}]
    model.will(says(*noise, "Fine", chunk(content=None), {"choices": [{"delta": None}]}, "."))

    reply = chat.say("Hi")

    assert (reply["status"], reply["content"]) == ("complete", "Fine.")


@pytest.mark.parametrize(
    "error",
    [
        {"error": {"message": "out of memory"}},
        {"error": "out of memory"},
        {"object": "error", "message": "out of memory"},
        b'error: {"code": 500, "message": "out of memory"}\n\n',
        b'event: error\ndata: {"message": "out of memory"}\n\n',
    ],
)
def test_an_error_inside_the_stream_fails_the_turn_and_keeps_its_text(chat, model, error):
    model.will(["So far", error])

    reply = chat.say("Hi")

    assert (reply["status"], reply["content"]) == ("failed", "So far")
    assert "out of memory" in reply["error"]["error_message"]


@pytest.mark.parametrize("ending", [[], [b"data: [DONE]\n\n"], [0.05, Hangup()], [b'data: {"ch']])
def test_a_stream_with_no_finish_reason_is_interrupted(chat, model, ending):
    model.will(["So far", *ending])

    reply = chat.say("Hi")

    assert (reply["status"], reply["content"]) == ("interrupted", "So far")


@pytest.mark.parametrize(
    "steps",
    [
        [chunk(reasoning="private"), "Answer"],
        [chunk(reasoning_content="private", reasoning="private"), "Answer"],
        ["<th", "ink>pri", "vate</", "think>\n\nAns", "wer"],
        ["pri", 0.1, "vate</th", "ink>", "Answer"],
    ],
)
def test_reasoning_stays_out_of_the_answer_the_history_and_recall(chat, model, steps):
    model.will(says(*steps))

    reply = chat.say("Hi")
    chat.say("Again")

    assert (reply["content"], reply["reasoning"]) == ("Answer", "private")
    assert "private" not in model.calls[1].text
    passages = eventually(lambda: list(Message.objects.get(pk=reply["id"]).passages.all()))
    assert [passage.content for passage in passages] == ["Answer"]


def test_a_refusal_names_its_cause_but_not_the_key(chat, model, settings):
    settings.PROVIDER_KEY = "sk-secret"
    model.will(Refusal(401, {"error": {"message": "Incorrect API key: sk-secret"}}))

    message = chat.say("Hi")["error"]["error_message"]

    assert "Incorrect API key" in message
    assert "sk-secret" not in message


@pytest.mark.parametrize(
    "script",
    [
        says(
            chunk(content=[{"type": "thinking", "thinking": [{"text": "Hm"}]}, {"text": "Fine."}])
        ),
        says(chunk(refusal="Fine.")),
        Refusal(200, {"choices": [{"message": {"content": "Fine."}, "finish_reason": "stop"}]}),
    ],
)
def test_an_answer_in_another_shape_is_still_an_answer(chat, model, script):
    model.will(script)

    assert chat.say("Hi")["content"] == "Fine."


def test_a_refused_message_does_not_block_the_ones_after_it(chat, model):
    filtered = Refusal(400, {"error": {"message": "content filter"}})
    model.otherwise = lambda call: filtered if "rude" in call.text else says("Fine.")

    assert [chat.say(text)["status"] for text in ("rude", "Hi")] == ["failed", "complete"]


def test_a_reply_with_no_words_is_a_failure(chat, model):
    model.will(says(chunk(reasoning="Hmm")))

    assert chat.say("Hi")["error"]["error_type"] == "EMPTY_REPLY"


def test_characters_that_postgres_refuses_do_not_lose_the_reply(chat, model):
    model.will(says("a\x00", "\ud83d", "\ude00", "\udc00"))

    assert text_of(chat.stream("Hi")) == "a\ufffd😀\ufffd"


def fill(chat, turns):
    for number in range(turns):
        chat.say(f"Note {number} on gardening. " + "Tomatoes need sun and water. " * 12)


def test_a_long_history_is_fitted_and_older_turns_come_back_by_recall(chat, model, settings):
    settings.PROVIDER_CONTEXT_TOKENS = 2048
    chat.say("The spare key is under the blue flowerpot.")
    fill(chat, 16)
    waiting = Message.objects.filter(conversation=chat.id, awaits_indexing=True)
    eventually(lambda: not waiting.exists())

    chat.say("Where did I leave the spare key?")

    *history, request = model.calls[-1].messages
    assert "flowerpot" not in str(history)
    assert "Note 15" in str(history)
    assert "under the blue flowerpot" in request["content"]
    assert max(len(call.text) for call in model.calls) < 2048 * 3


@pytest.mark.parametrize("status", [400, 500])
def test_a_smaller_window_than_configured_is_learned_from_the_refusal(chat, model, status):
    too_long = Refusal(status, {"error": {"message": "exceeds the available context size"}})
    model.otherwise = lambda call: too_long if len(call.text) > 5000 else says("Fine.")

    fill(chat, 20)

    assert {message["status"] for message in chat.messages()} == {"complete"}
    assert len(model.calls) <= 22


def test_a_message_too_long_by_itself_says_so(chat, model):
    model.otherwise = lambda call: Refusal(400, {"error": {"code": "context_length_exceeded"}})

    assert chat.say("word " * 5000)["error"]["error_type"] == "CONTEXT_TOO_LONG"
    assert len(model.calls) == 1
