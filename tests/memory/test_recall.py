import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.client import eventually, until
from harness.scripted_model import says
from memory.passages import PASSAGE_BYTES, split
from tests.helpers import refusal

FACTS = ["My dog is called Biscuit", "我對花生過敏", "I live in Oslo", "The gate code is XK-4417"]


@pytest.fixture
def facts(owner):
    return {content: owner.post("memories", content=content)["id"] for content in FACTS}


def test_a_fact_told_in_one_chat_is_used_in_another_by_another_role(owner, chat, model):
    told = chat.say("Remember that my dog is called Biscuit")

    reply = owner.chat(role_id="coach").say("What is my pet's name?")

    assert told["content"] == "I'll remember that: my dog is called Biscuit"
    assert [memory["content"] for memory in reply["memories"]] == ["my dog is called Biscuit"]
    assert "Biscuit" in model.calls[0].messages[-1]["content"]
    assert owner.all("memories")[0]["access_count"] == 1


@pytest.mark.parametrize("text", ["Hello", "thanks!", "Explain recursion in Python"])
def test_nothing_relevant_means_nothing_added(chat, model, facts, text):
    assert chat.say(text)["memories"] == []
    assert model.calls[0].messages[-1]["content"] == text


def test_recalled_memories_leave_the_start_of_the_prompt_alone(chat, model, facts):
    for question in ("Where do I live?", "What is my dog called?", "What am I allergic to?"):
        assert chat.say(question)["memories"]

    assert model.calls[2].messages[:3] == model.calls[1].messages[:3]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("我的狗叫什么？", FACTS[0]),
        ("What food can't I eat?", FACTS[1]),
        ("过敏", FACTS[1]),
        ("xk-4417", FACTS[3]),
    ],
)
def test_recall_crosses_languages_scripts_and_wording(owner, facts, query, found):
    best = owner.recall(query)[0]

    assert (best["kind"], best["id"], best["content"]) == ("memory", facts[found], found)


def test_past_messages_can_be_recalled_until_their_conversation_is_deleted(owner, chat):
    chat.say("The plumber comes on Thursday.")

    best = eventually(lambda: [r for r in owner.recall("plumber") if "plumber" in r["content"]])[0]
    assert (best["kind"], best["id"]) == ("message", chat.messages()[0]["id"])

    owner.call("DELETE", chat.path)
    assert owner.recall("plumber") == []


def test_with_no_query_the_strongest_come_first(owner, facts):
    owner.post("memories", content=FACTS[1])

    assert owner.recall(None)[0]["id"] == facts[FACTS[1]]


def test_a_deleted_memory_is_gone_from_recall_and_from_old_replies(owner, chat):
    owner.chat().say("Remember that my dog is called Biscuit")
    [memory] = chat.say("What is my dog called?")["memories"]

    owner.call("DELETE", f"memories/{memory['id']}")

    assert "Biscuit" not in str(owner.recall("my dog Biscuit"))
    assert "Biscuit" not in str([chat.messages(), until("done", chat.events(after=0))])
    assert refusal(owner.request("DELETE", f"memories/{memory['id']}")) == (404, "MEMORY_NOT_FOUND")


def test_a_retry_does_not_remember_again(owner, chat, model):
    model.will(["Cut o"])
    chat.say("Remember that I'm vegan. What should I cook?")
    owner.call("DELETE", f"memories/{owner.all('memories')[0]['id']}")

    assert owner.post(f"{chat.path}/retry")["status"] == "complete"
    assert owner.all("memories") == []


def test_each_assistant_has_its_own_memory(owner, facts):
    other = owner.post("assistants", name="Work")["id"]

    assert owner.recall("dog", assistant_id=other) == []
    assert owner.chat(assistant_id=other).say("What is my dog called?")["memories"] == []


def test_a_memory_that_is_too_long_is_refused_in_so_many_words(owner, chat):
    assert "not saved" in chat.say("Remember that " + "very " * 500 + "long")["content"]
    assert owner.all("memories") == []


@given(st.text("ab 。.\n好", max_size=2000))
def test_passages_are_short_and_lose_nothing(text):
    passages = list(split(text))

    assert "".join(passages) == text
    assert all(len(passage.encode()) <= PASSAGE_BYTES for passage in passages)


def test_the_middle_of_a_long_reply_is_found_by_meaning(owner, model, tell):
    plain = "It is a good idea to take your time over this and to see how it goes. " * 6
    model.will(says(plain, "Replace the bicycle chain, then oil the gears and brakes. ", plain))
    tell("What now?")

    assert "bicycle chain" in owner.recall("修理腳踏車")[0]["content"]
