import json

import pytest
from django.db import connection
from django.test import Client as DjangoClient
from django.test.utils import CaptureQueriesContext

from conversations.branching import every_message
from conversations.digesting import waiting
from conversations.events.log import ConversationLog
from conversations.models import Conversation, Event, Message
from harness.client import eventually, frames, until
from harness.scripted_model import says
from memory.models import Passage
from roles.models import Lesson
from tests.helpers import refusal

PAGE_QUERIES = 8


def act(chat, message_id, action, **body):
    return chat.client.post(f"{chat.path}/messages/{message_id}/{action}", **body)


def edit(chat, reply, content):
    return act(chat, reply["in_reply_to_id"], "edit", content=content)


def line(chat):
    messages = chat.messages()
    assert [message["position"] for message in messages] == list(range(1, len(messages) + 1))
    return [message["content"] for message in messages]


def digested(chat):
    eventually(lambda: not waiting().filter(conversation=chat.id).exists())


def memories(chat):
    digested(chat)
    return " ".join(memory["content"] for memory in chat.client.all("memories"))


def test_branches_nest_and_nothing_is_lost(chat, model):
    model.will(*(says(text) for text in ("A", "B", "B again", "C", "Z")))
    first, second = chat.say("One"), chat.say("Two")
    again = act(chat, second["id"], "regenerate")
    chat.say("Three")
    Message.objects.filter(pk=first["in_reply_to_id"]).update(attachments=[{"id": "file_1"}])
    edited = edit(chat, first, "Uno")

    assert line(chat) == ["Uno", "Z"]
    assert [message["content"] for message in model.calls[-1].messages[1:]] == ["Uno"]
    assert chat.messages()[0]["attachments"] == [{"id": "file_1"}]
    assert chat.messages()[0]["version_ids"] == [first["in_reply_to_id"], edited["in_reply_to_id"]]
    act(chat, first["in_reply_to_id"], "show")
    assert line(chat) == ["One", "A", "Two", "B again", "Three", "C"]
    act(chat, edited["id"], "show")
    assert act(chat, second["id"], "show")["version_ids"] == [second["id"], again["id"]]
    assert line(chat) == ["One", "A", "Two", "B"]

    tree = {each.pk: each for each in every_message(Conversation.objects.get(pk=chat.id))}
    parents = {
        each.content: each.parent_id and tree[each.parent_id].content for each in tree.values()
    }
    assert parents == {
        **{"One": None, "A": "One", "Two": "A", "B": "Two", "B again": "Two"},
        **{"Three": "B again", "C": "Three", "Uno": None, "Z": "Uno"},
    }
    chat.client.call("DELETE", chat.path)
    assert not Message.objects.filter(conversation=chat.id).exists()


def test_memory_follows_the_branch_in_view(owner, chat):
    chat.say("I live in Rome")
    moved = chat.say("I live in Paris now")
    assert "Rome" not in memories(chat)

    edit(chat, moved, "What is the time?")

    assert ("Rome" in memories(chat), "Paris" in memories(chat)) == (True, False)
    assert "Paris" not in str(owner.recall("Do I live in Paris?"))
    act(chat, moved["id"], "show")
    assert ("Rome" in memories(chat), "Paris" in memories(chat)) == (False, True)
    assert moved["in_reply_to_id"] in Passage.objects.filter(conversation_id=chat.id).values_list(
        "message", flat=True
    )


def test_forgetting_reaches_a_branch_that_is_set_aside(owner, chat, model):
    model.will(says("Peanuts are out, since you are allergic to peanuts."))
    reply = chat.say("I am allergic to peanuts")
    assert "peanuts" in memories(chat)
    act(chat, reply["id"], "regenerate")
    owner.call("DELETE", f"memories/{owner.all('memories')[0]['id']}")

    act(chat, reply["id"], "show")
    chat.say("What snack should I pack?")

    assert "peanuts" not in model.calls[-1].text.lower()
    assert memories(chat) == ""


def test_what_was_confined_stays_so_after_a_return(owner):
    chat = owner.chat(is_temporary=True)
    reply = chat.say("My boat is called Seagull")
    digested(chat)

    edit(chat, reply, "Hello")
    act(chat, reply["id"], "show")

    assert owner.recall("What is my boat called?") == []


def test_each_branch_has_its_role_and_stage(owner, chat, roles):
    def setting():
        return Conversation.objects.get(pk=chat.id).setting

    opening, before = chat.say("Hello"), setting()
    staged = {"preferred_flow_mode": "langgraph", "stages": [{"id": "a", "prompt": "Speak."}]}
    owner.patch(f"roles/{roles['interviewer']}", **staged)
    owner.patch(chat.path, role_id=roles["interviewer"])
    chat.say("Engineer")
    interviewing = setting()
    assert interviewing["stages"]

    coached = act(chat, opening["id"], "regenerate", role_id="coach")

    assert (coached["role_slug"], setting()) == ("coach", before | {"role": roles["coach"]})
    assert not Lesson.objects.filter(source=chat.id).exists()
    act(chat, opening["id"], "show")
    assert setting() == interviewing


def test_an_imported_reply_can_be_regenerated(owner):
    said = [{"sender": "user", "content": "Hi"}, {"sender": "assistant", "content": "Old"}]
    job = owner.outcome(owner.post("conversations/import", conversations=[{"messages": said}]))
    [imported] = job["result"]["conversations"]
    question, reply = imported["message_ids"]

    again = owner.post(f"conversations/{imported['id']}/messages/{reply}/regenerate")

    assert (again["in_reply_to_id"], again["position"]) == (question, 2)


def test_refusals_change_nothing(owner, outsider, chat, model, gate):
    def refused(message_id, action, client=owner, content="New"):
        path = f"{chat.path}/messages/{message_id}/{action}"
        return refusal(client.request("POST", path, {"content": content}))

    old = chat.say("One", **{"Idempotency-Key": "k"})
    new = edit(chat, old, "Two")

    assert chat.say("One", **{"Idempotency-Key": "k"})["id"] == old["id"]
    assert refused(new["id"], "edit") == (409, "NOT_EDITABLE")
    assert refused(new["in_reply_to_id"], "edit", content=" ")[0] == 400
    assert refused(new["in_reply_to_id"], "regenerate") == (409, "NOT_REGENERABLE")
    assert refused(old["id"], "regenerate") == (409, "MESSAGE_SET_ASIDE")
    assert refused(owner.chat().say("Hi")["id"], "show") == (404, "MESSAGE_NOT_FOUND")
    assert refused(old["id"], "show", outsider) == (404, "CONVERSATION_NOT_FOUND")
    model.will(says(gate))
    chat.begin("Three")
    assert refused(old["id"], "show") == (409, "TURN_IN_PROGRESS")
    assert refused(new["id"], "regenerate") == (409, "TURN_IN_PROGRESS")
    assert line(chat)[::2] == ["Two", "Three"]


def test_the_websocket_edits_regenerates_and_moves(chat):
    reply = chat.say("One")
    with chat.socket() as socket:

        def ask(last, **frame):
            socket.send(json.dumps(frame))
            return until(last, frames(socket))

        again = ask("done", type="regenerate", message_id=reply["id"])
        edited = ask("done", type="edit", message_id=reply["in_reply_to_id"], content="Two")
        moved = ask("picker", type="show", message_id=reply["id"])
        assert ask("error", type="show", message_id="a\0")[0]["error_type"] == "VALIDATION_ERROR"

    openings = [(each[0]["type"], each[0]["position"]) for each in (again, edited, moved)]
    assert openings == [("branch", 2), ("branch", 1), ("branch", 1)]
    assert chat.messages()[-1]["id"] == reply["id"]


@pytest.mark.parametrize("length", [2, 200])
def test_the_page_takes_the_same_few_queries_at_any_length(chat, user, length):
    with ConversationLog.open(chat.id) as log:
        for _ in range(length):
            log.record(Event.Type.DONE, log.new_message("assistant", content="Said"))
    browser = DjangoClient()
    browser.force_login(user)

    with CaptureQueriesContext(connection) as queries:
        assert browser.get(f"/c/{chat.id}").status_code == 200

    assert len(queries) == PAGE_QUERIES
