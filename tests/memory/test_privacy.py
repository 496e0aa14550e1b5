from datetime import timedelta

import pytest
from django.utils import timezone

from conversations import tasks
from conversations.models import Conversation
from inference.models import Provider
from tests.helpers import refusal

QUESTION = "Where do I live?"


def test_a_temporary_chat_uses_nothing_and_leaves_nothing(owner, tell, known, model):
    owner.post("memories", content="My dog is called Biscuit")

    chat = tell(
        *("I live in Lima", "Remember that I like jazz", "What do you know about me?"),
        "What is my dog called?",
        is_temporary=True,
    )

    assert "Biscuit" not in str([chat.messages(), [call.text for call in model.calls]])
    assert "recall" not in model.calls[-1].tools
    assert known() == ["My dog is called Biscuit"]
    assert "Lima" not in str(owner.recall("Lima"))
    assert owner.all("conversations") == []


def test_only_idle_temporary_chats_are_deleted(owner, user):
    idle, in_use, ordinary = (
        owner.chat(is_temporary=True),
        owner.chat(is_temporary=True),
        owner.chat(),
    )
    old = Conversation.objects.filter(pk__in=[idle.id, ordinary.id])
    old.update(updated_at=timezone.now() - timedelta(days=2))

    tasks.delete_temporary_chats()

    assert {each.pk for each in user.conversations.all()} == {in_use.id, ordinary.id}


def test_with_learning_off_only_what_is_asked_for_is_kept(owner, tell, known, prompt_for):
    owner.patch("memories/options", learns=False)

    tell("I live in Lima", "Remember that I like jazz")

    assert known() == ["I like jazz"]
    assert "Lima" not in prompt_for(QUESTION)


def test_memories_can_be_withheld_from_one_provider(owner, tell, model, roles, prompt_for):
    cloud = Provider.objects.create(name="Cloud", base_url=model.url, model="big", is_default=False)
    owner.patch(f"roles/{roles['coach']}", model="Cloud")
    tell("I live in Lima", "Too long")

    owner.patch("memories/options", withheld_from=[str(cloud.pk)])

    prompt_for(QUESTION, role_id="coach")
    assert model.calls[-1].messages[1:] == [{"role": "user", "content": QUESTION}]
    assert "recall" not in model.calls[-1].tools
    assert "Lima" in prompt_for(QUESTION, role_id="interviewer")


def test_withholding_from_an_unknown_provider_is_refused(owner):
    response = owner.request("PATCH", "memories/options", {"withheld_from": ["Cloud"]})

    assert refusal(response) == (400, "VALIDATION_ERROR")


@pytest.fixture
def confidant(owner, assistant_id, tell):
    fields = {"name": "Confidant", "system_prompt": "Listen.", "has_private_memory": True}
    role_id = owner.post(f"assistants/{assistant_id}/roles", **fields)["id"]
    tell("I live in Lima", role_id=role_id)
    return role_id


def test_a_private_role_keeps_its_memories_and_turns_to_itself(owner, confidant, prompt_for):
    assert "Lima" in prompt_for(QUESTION, role_id=confidant)
    assert "Lima" in str(owner.recall(QUESTION, role_id=confidant))

    review = owner.chat(role_id="coach").say("What do you know about me?")
    others = [
        prompt_for(QUESTION, role_id="coach"),
        review,
        owner.recall(QUESTION),
        owner.recall(None),
    ]
    assert "Lima" not in str(others)


def test_what_a_private_role_hears_replaces_nothing_of_the_others(
    owner, confidant, tell, prompt_for
):
    owner.post("memories", content="I work at Acme")

    tell("I work at Globex", role_id=confidant)

    prompt = prompt_for("Where do I work?", role_id="coach")
    assert "Acme" in prompt
    assert "Globex" not in prompt


def test_private_memories_outlive_their_role_until_the_user_shares_them(
    owner, confidant, prompt_for
):
    owner.call("DELETE", f"roles/{confidant}")
    [memory] = owner.all("memories")
    assert "Lima" not in prompt_for(QUESTION)

    owner.patch(f"memories/{memory['id']}", role_id=None)

    assert "Lima" in prompt_for(QUESTION)
