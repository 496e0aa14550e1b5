import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from conversations.events.log import ConversationLog
from conversations.models import Event, Message
from harness.client import Chat, Client, eventually, frames, until
from harness.instance import free_port
from harness.scripted_model import says
from tests.helpers import refusal, text_of


def test_a_message_gets_a_stored_reply(chat, roles):
    reply = chat.say("Hi")

    assert reply["sender"] == "assistant"
    assert reply["content"] == "Hello there."
    assert (reply["status"], reply["role_slug"]) == ("complete", "coordinator")
    assert reply["role_id"] == roles["coordinator"]
    assert [message["content"] for message in chat.messages()] == ["Hi", "Hello there."]
    assert chat.client.call("GET", chat.path)["title"] == "Hi"


def test_every_transport_carries_the_same_events(chat):
    with chat.socket() as socket:
        streamed = list(chat.stream("Hi"))
        heard = until("done", frames(socket))
    replayed = until("done", chat.events(after=0))

    def outline(events):
        return [(event["seq"], event["type"], event.get("text")) for event in events]

    assert outline(streamed) == outline(heard) == outline(replayed)
    assert [event["seq"] for event in streamed] == list(range(1, len(streamed) + 1))
    assert text_of(streamed) == streamed[-1]["message"]["content"] == "Hello there."


def test_a_second_turn_is_refused_while_one_runs(chat, model, gate):
    model.will(says(gate, "Done."))
    chat.begin("First")

    second = chat.client.request("POST", f"{chat.path}/messages", {"content": "Second"})

    assert refusal(second) == (409, "TURN_IN_PROGRESS")
    assert len(chat.messages()) == 2


def test_of_simultaneous_messages_exactly_one_is_accepted(chat, owner, model, gate):
    model.will(says(gate, "Done."))

    def post(number):
        client = Client(owner.url, owner.token)
        body, headers = {"content": f"Try {number}"}, {"Prefer": "respond-async"}
        return client.request("POST", f"{chat.path}/messages", body, headers=headers).status_code

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(post, range(8))) == [202] + [409] * 7


def test_a_repeated_key_joins_its_turn_during_and_after(chat, model, gate):
    model.will(says("One", gate, " two"))
    key = {"Idempotency-Key": "abc"}
    begun = chat.begin("Count", **key)

    joined = chat.stream("Count", **key)
    events = until("delta", joined)
    gate.set()
    events += joined

    assert text_of(events) == "One two"
    assert chat.say("Count", **key)["id"] == begun["id"]
    assert (len(model.calls), len(chat.messages())) == (1, 2)


def test_a_key_cannot_be_reused_for_other_words(chat):
    key = {"Idempotency-Key": "abc"}
    chat.say("One", **key)

    again = chat.client.request("POST", f"{chat.path}/messages", {"content": "Two"}, headers=key)

    assert refusal(again) == (422, "IDEMPOTENCY_KEY_REUSED")


def test_following_can_resume_from_any_event(chat, model):
    model.will(says("a", 0.07, "b", 0.07, "c", 0.07, "d"))
    events = list(chat.stream("Hi"))

    for position, event in enumerate(events[:-1]):
        with chat.socket(f"after={event['seq']}") as socket:
            assert until("done", frames(socket)) == events[position + 1 :]


def test_a_snapshot_and_the_events_after_it_make_the_whole_reply(chat, model, gate):
    model.will(says("So far", gate, ", and the rest."))
    chat.begin("Go")
    snapshot = eventually(lambda: (last := chat.messages()[-1])["content"] and last)

    gate.set()
    rest = until("done", chat.events(after=snapshot["seq"]))

    assert snapshot["status"] == "running"
    assert snapshot["content"] + text_of(rest) == "So far, and the rest."


def test_disconnecting_does_not_cancel(chat, model, gate):
    model.will(says("Before", gate, " after"))
    with chat.socket() as socket:
        socket.send(json.dumps({"type": "message", "content": "Go"}))
        until("delta", frames(socket))

    with chat.socket() as socket:
        gate.set()
        events = until("done", frames(socket))

    assert text_of(events) == "Before after"
    assert events[-1]["message"]["status"] == "complete"


def test_stop_keeps_the_text_and_closes_the_upstream_request(chat, model, gate):
    model.will(says("Partly", gate, " never"))
    with chat.socket() as socket:
        socket.send(json.dumps({"type": "message", "content": "Go"}))
        until("delta", frames(socket))
        socket.send(json.dumps({"type": "stop"}))
        reply = until("done", frames(socket))[-1]["message"]

    assert (reply["status"], reply["content"]) == ("stopped", "Partly")
    assert model.calls[0].abandoned.wait(10)
    assert chat.say("Again")["status"] == "complete"


def test_a_turn_ended_by_another_process_closes_its_request(chat, model, gate):
    model.will(says("Partly", gate))
    until("delta", chat.stream("Go"))

    Message.objects.filter(conversation=chat.id, status="running").update(status="stopped")

    assert model.calls[0].abandoned.wait(10)


def test_deleting_a_conversation_ends_its_turn_and_its_followers(chat, model, gate):
    model.will(says("Partly", gate))
    events = chat.stream("Go")
    until("delta", events)

    chat.client.call("DELETE", chat.path)

    assert next(events)["error_type"] == "CONVERSATION_NOT_FOUND"
    assert model.calls[0].abandoned.wait(10)
    assert not Event.objects.filter(conversation=chat.id).exists()


def test_with_the_model_down_the_message_stays_and_can_be_retried(chat, model, settings):
    settings.PROVIDER_URL = f"http://127.0.0.1:{free_port()}/v1"
    failed = chat.say("Are you there?")
    settings.PROVIDER_URL = model.url

    retried = chat.client.post(f"{chat.path}/retry")

    assert (failed["status"], failed["error"]["error_type"]) == ("failed", "MODEL_UNREACHABLE")
    assert retried["status"] == "complete"
    assert [message["sender"] for message in chat.messages()] == ["user", "assistant"]
    assert retried["version_ids"] == [failed["id"], retried["id"]]
    assert refusal(chat.client.request("POST", f"{chat.path}/retry")) == (409, "NOTHING_TO_RETRY")


def test_a_retried_reply_is_left_out_of_later_prompts(chat, model):
    model.will(["Half a thought"])
    chat.say("Go")
    chat.client.post(f"{chat.path}/retry")

    chat.say("And then?")

    assert "Half a thought" not in model.calls[-1].text


@pytest.mark.parametrize("noticed_by", [Chat.messages, lambda chat: chat.say("Hello?")])
def test_a_turn_whose_process_died_is_interrupted_with_its_text(chat, noticed_by):
    with ConversationLog.open(chat.id) as log:
        expired = timezone.now() - timedelta(seconds=1)
        orphan = log.new_message("assistant", content="Kept", status="running")
        orphan.lease_expires_at = expired
        log.record("start", orphan)

    noticed_by(chat)

    orphan.refresh_from_db()
    assert (orphan.status, orphan.content) == ("interrupted", "Kept")


def test_waiting_for_the_model_holds_no_database_connection(owner, model, gate):
    model.otherwise = lambda call: says("…", gate)
    streams = [Client(owner.url, owner.token).chat().stream("Go") for _ in range(20)]

    assert len(streams) > connection.pool.max_size
    assert all(until("delta", stream) for stream in streams)
    gate.set()
    assert {list(stream)[-1]["message"]["status"] for stream in streams} == {"complete"}


@pytest.mark.parametrize(
    "content", ["", " \n", None, ["a"], "a\x00b", "\ud800", "x" * 100_001], ids=range(7)
)
def test_an_unusable_message_is_refused_and_not_stored(chat, content):
    response = chat.client.request("POST", f"{chat.path}/messages", {"content": content})

    assert refusal(response) == (400, "VALIDATION_ERROR")
    assert response.json()["error_message"].startswith("content: ")
    assert chat.messages() == []
