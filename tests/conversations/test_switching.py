import pytest

from harness.scripted_model import says
from tests.helpers import refusal


def transitions(chat):
    rows = chat.client.all(f"{chat.path}/transitions")
    return [(row["from_role_id"], row["to_role_id"], row["reason"]) for row in rows]


@pytest.mark.parametrize(
    ("words", "slug", "welcome"),
    [
        ("switch to the coach", "coach", "I'm your coach."),
        ("切換到面試官", "interviewer", "我是你的面試官"),
        ("换成教练模式", "coach", "我是你的教练"),
    ],
)
def test_saying_so_switches_with_a_welcome_and_no_model(chat, model, roles, words, slug, welcome):
    reply = chat.say(words)

    assert (reply["role_slug"], reply["begins_role"]) == (slug, True)
    assert reply["content"].startswith(welcome)
    assert transitions(chat) == [(roles["coordinator"], roles[slug], "asked")]
    assert chat.client.call("GET", chat.path)["role_id"] == roles[slug]
    assert model.calls == []


def test_the_new_role_gets_the_whole_conversation(chat, model):
    chat.say("I run on Tuesdays.")
    chat.say("Switch to the coach")

    assert chat.say("What next?")["role_slug"] == "coach"

    system, *rest = model.calls[-1].messages
    assert "reach their own goals" in system["content"]
    assert rest[0] == {"role": "user", "content": "I run on Tuesdays."}
    assert chat.messages()[1]["role_slug"] == "coordinator"


def test_a_switch_with_a_request_is_answered_by_the_new_role(chat, model):
    reply = chat.say("Switch to the coach and help me plan my week")

    assert (reply["role_slug"], reply["content"]) == ("coach", "Hello there.")
    assert "reach their own goals" in model.calls[0].text


@pytest.mark.parametrize(
    "text",
    [
        "Remember that I run daily. Switch to the coach.",
        "Switch to the coach and remember that I run daily",
    ],
)
def test_one_message_can_switch_and_remember(chat, model, text):
    assert chat.say(text)["role_slug"] == "coach"
    assert [memory["content"] for memory in chat.client.all("memories")] == ["I run daily"]
    assert model.calls == []


def test_picking_a_role_greets_and_records(chat, roles):
    assert chat.client.patch(chat.path, role_id="coach")["role_id"] == roles["coach"]
    chat.client.patch(chat.path, role_id=roles["coach"])

    assert [message["role_slug"] for message in chat.messages()] == ["coach"]
    assert transitions(chat) == [(roles["coordinator"], roles["coach"], "picked")]


def test_a_greeting_does_not_upset_strict_chat_templates(chat, model):
    chat.client.patch(chat.path, role_id="coach")
    chat.say("Hi")
    chat.client.patch(chat.path, role_id="assistant")

    chat.say("Hi again")

    senders = [message["role"] for message in model.calls[-1].messages]
    assert senders == ["system", "user", "assistant", "user"]


def test_no_role_is_picked_in_mid_reply(chat, model, gate):
    model.will(says(gate, "Done."))
    chat.begin("Go")

    response = chat.client.request("PATCH", chat.path, {"role_id": "coach"})

    assert refusal(response) == (409, "TURN_IN_PROGRESS")


def test_questions_about_roles_are_answered_from_the_store(chat, model):
    assert "**Coordinator**" in chat.say("Which role is this?")["content"]
    assert "**面試官**" in chat.say("有哪些角色？")["content"]
    assert model.calls == []


def test_an_unknown_role_gets_suggestions_likeliest_first(chat):
    reply = chat.say("switch to the intervewer")

    assert reply["content"].splitlines()[2].startswith("- **Interviewer**")
    assert transitions(chat) == []


def test_only_the_latest_fifty_transitions_are_kept(chat, roles):
    for slug in ["coach", "assistant"] * 26:
        chat.client.patch(chat.path, role_id=slug)

    kept = transitions(chat)
    assert len(kept) == 50
    assert kept[-1][1] == roles["assistant"]


def test_a_deactivated_role_hands_back_to_the_coordinator(chat, roles):
    chat.say("switch to the coach")

    chat.client.patch(f"roles/{roles['coach']}", is_active=False)

    assert transitions(chat)[-1] == (roles["coach"], roles["coordinator"], "role_deactivated")
    assert "deactivated" in chat.say("switch to the coach")["content"]
    picked = chat.client.request("PATCH", chat.path, {"role_id": "coach"})
    assert refusal(picked) == (409, "INVALID_ROLE_SWITCH")


def test_messages_and_memories_outlive_their_role(chat, roles):
    chat.say("switch to the coach")
    chat.say("Remember that I swim on Fridays")

    chat.client.call("DELETE", f"roles/{roles['coach']}")

    last = chat.messages()[-1]
    assert (last["role_id"], last["role_slug"]) == (roles["coach"], "coach")
    assert chat.say("Hi")["role_slug"] == "coordinator"
    assert len(chat.client.all("memories")) == 1
