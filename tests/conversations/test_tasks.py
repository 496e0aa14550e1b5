from datetime import timedelta

from conversations import tasks
from conversations.models import Message
from harness.client import until
from memory.models import Passage


def test_messages_that_the_queue_missed_are_indexed_once(chat, monkeypatch):
    monkeypatch.setattr("conversations.turns.concluding.enqueue", lambda *arguments: None)
    chat.say("Hi")

    tasks.digest_missed_messages()
    tasks.digest_missed_messages()

    assert Passage.objects.filter(message__conversation=chat.id).count() == 2


def test_after_pruning_a_follower_still_gets_the_whole_reply(chat):
    reply = Message.objects.get(pk=chat.say("Hi")["id"])
    Message.objects.filter(pk=reply.pk).update(created_at=reply.created_at - timedelta(days=2))

    tasks.prune_events()

    events = until("done", chat.events(after=0))
    assert [event["type"] for event in events] == ["message", "start", "done"]
    assert events[-1]["message"]["content"] == "Hello there."
