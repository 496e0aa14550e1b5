"""What keeps many turns at once quick must not let one hold up, or lose, another."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from conversations.events.log import ConversationLog
from conversations.turns import admission
from harness.client import Client, frames, until
from harness.scripted_model import says


def test_streams_that_share_writes_each_get_their_own_text(owner, model):
    def script(call):
        name = call.messages[-1]["content"].split()[-1]
        return says(*(step for number in range(8) for step in (f"{name}.{number} ", 0.03)))

    def talk(name):
        events = until("done", Client(owner.url, owner.token).chat().stream(f"Count for {name}"))
        return "".join(event["text"] for event in events if event["type"] == "delta"), events

    model.otherwise, names = script, [f"n{number}" for number in range(24)]
    with ThreadPoolExecutor(len(names)) as pool:
        results = list(pool.map(talk, names))

    for name, (text, events) in zip(names, results, strict=True):
        assert text == "".join(f"{name}.{number} " for number in range(8))
        assert text == events[-1]["message"]["content"]
        assert [event["seq"] for event in events] == list(range(1, len(events) + 1))


def test_a_locked_conversation_holds_up_only_its_own_reply(owner, model, gate):
    model.otherwise = lambda call: says("Begun", gate, " and ended")
    held, free = owner.chat(), owner.chat()
    held_events, free_events = held.stream("Go"), free.stream("Go")
    for events in (held_events, free_events):
        until("delta", events)

    with ConversationLog.open(held.id):
        gate.set()
        assert until("done", free_events)[-1]["message"]["content"] == "Begun and ended"

    assert until("done", held_events)[-1]["message"]["content"] == "Begun and ended"


def test_neither_a_slow_sender_nor_a_refusal_keeps_its_place(owner, chat, monkeypatch):
    monkeypatch.setattr(admission, "LONGEST_HOLD", 600)
    head = (
        f"POST /api/{chat.path}/messages HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
    )

    with socket.create_connection(("127.0.0.1", urlsplit(owner.url).port)) as slow:
        slow.sendall(f"{head}{{".encode())
        assert owner.request("POST", f"{chat.path}/messages", {}).status_code == 400
        assert chat.say("Hi")["status"] == "complete"


def test_a_frame_with_a_ref_is_answered(chat):
    with chat.socket() as connection:
        events = frames(connection)
        connection.send(json.dumps({"type": "message", "content": "", "ref": "a"}))
        assert until("error", events)[-1]["ref"] == "a"
        connection.send(json.dumps({"type": "message", "content": "Hi", "ref": "b"}))
        assert until("accepted", events)[-1] == {"type": "accepted", "ref": "b"}
