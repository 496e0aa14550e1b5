import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F

from conversations import digesting, tasks
from conversations.models import Message
from harness.client import eventually
from harness.scripted_model import Refusal, says
from memory.learning import stated
from memory.models import Passage
from memory.recall import loading


def test_a_plain_statement_is_learned_with_its_source(owner, tell, model):
    chat = tell("I'm allergic to shellfish. What should I order?")

    [memory] = owner.all("memories")
    [source] = memory["sources"]
    assert (memory["content"], memory["origin"]) == ("I'm allergic to shellfish", "learned")
    assert source["message_id"] == chat.messages()[0]["id"]
    assert source["quote"] in chat.messages()[0]["content"]
    assert model.structured_calls == []


@pytest.mark.parametrize(
    "messages",
    [
        ["Hello!"],
        ["Do I live in Oslo?"],
        ["Translate this: I live in Oslo and I am a nurse."],
        ["My boss is vegan"],
        ["My password is hunter2!x"],
        ["Let's role-play. You are an innkeeper.", "I am a knight", "I live in Camelot"],
    ],
)
def test_nothing_is_learned_from(tell, known, messages):
    tell(*messages)

    assert known() == []


def test_nothing_is_learned_from_the_assistants_claims(tell, known, model):
    model.will(says("I live in Oslo. You are a nurse."))

    tell("Hello")

    assert known() == []


def test_learning_resumes_after_role_play_which_is_never_recalled(owner, tell, known):
    tell("Let's role-play.", "I live in Camelot", "Stop the role-play.", "I live in Oslo")

    assert known() == ["I live in Oslo"]
    assert "Camelot" not in str(owner.recall("Camelot"))


def test_a_secret_is_not_recalled_in_another_conversation(tell, prompt_for):
    tell("My wifi password is hunter2!x")

    assert "hunter2" not in prompt_for("What is my wifi password?")


def test_chinese_is_stored_as_said_and_found_in_either_script(owner, tell):
    tell("我對花生過敏")

    for query in ("過敏", "过敏", "What am I allergic to?"):
        best = owner.recall(query)[0]
        assert (best["kind"], best["content"]) == ("memory", "我對花生過敏")


@pytest.mark.parametrize("feedback", ["Too long", "太長了"])
def test_feedback_becomes_a_preference_that_always_applies(owner, tell, prompt_for, feedback):
    tell("Explain tides", feedback)

    [memory] = owner.all("memories")
    assert memory["type"] == "preference"
    assert memory["content"] in prompt_for("Who painted the Mona Lisa?")


def test_the_same_request_on_several_days_is_a_habit(owner, user, tell):
    for _day in range(3):
        earlier = Passage.objects.filter(assistant__user=user)
        earlier.update(created_at=F("created_at") - timedelta(days=1))
        loading.loaded.clear()
        tell("What is the weather in Oslo?")

    [habit] = eventually(lambda: owner.all("memories"))
    assert (habit["type"], len(habit["sources"])) == ("habit", 3)
    assert "weather in Oslo" in habit["content"]


def test_a_subject_of_several_conversations_is_an_insight_until_it_is_dismissed(owner, tell):
    questions = [
        "How often should tomatoes be watered?",
        "Why are the leaves of tomatoes turning yellow?",
        "Which tomatoes grow well in pots?",
        "When are tomatoes ready to pick?",
    ]
    for question in questions:
        tell(question)
    [insight] = eventually(lambda: owner.all("memories"))
    assert (insight["type"], insight["content"]) == ("insight", "I often ask about tomatoes")

    owner.call("DELETE", f"memories/{insight['id']}")
    digesting.reflect(tell("Do tomatoes need pruning?").messages()[0]["id"])

    assert owner.all("memories") == []


REMARK = "I have kept bees on the roof since the flood"


@pytest.fixture
def unrecognised(monkeypatch):
    monkeypatch.setattr(stated, "statements_in", lambda message: [])


def finds(*quotes):
    found = {"memories": [{"quote": quote, "type": "fact"} for quote in quotes]}
    return lambda call: says(json.dumps(found))


def test_a_model_can_choose_the_users_words_and_nothing_else(tell, known, model, unrecognised):
    model.structured = finds("I own a yacht", "kept bees", REMARK)

    tell(f"{REMARK}. My password is hunter2!x. What is a drone?")

    assert eventually(known) == [REMARK]
    assert "hunter2" not in model.structured_calls[0].text


@pytest.mark.parametrize(
    "answer", [says("Sure!"), says('{"memories": [{"quote": 1}]}'), Refusal(400, {"error": "no"})]
)
def test_a_models_bad_answer_teaches_nothing(tell, known, model, unrecognised, answer):
    model.structured = lambda call: answer

    digesting.reflect(tell(REMARK).messages()[0]["id"])

    assert model.structured_calls
    assert known() == []


@pytest.mark.parametrize(
    "options", [{"learns_with_model": False}, {"withheld_from": ["environment"]}]
)
def test_the_model_is_not_asked_against_the_users_will(owner, tell, model, unrecognised, options):
    owner.patch("memories/options", **options)

    digesting.reflect(tell(REMARK).messages()[0]["id"])

    assert model.structured_calls == []


@pytest.mark.parametrize(
    "remark", ["My sister keeps bees in Oslo", "I am reading by the sea today"]
)
def test_the_model_is_not_asked_about_others_or_the_moment(tell, model, remark):
    digesting.reflect(tell(remark).messages()[0]["id"])

    assert model.structured_calls == []


def test_a_backlog_is_embedded_once_however_many_tasks_find_it(tell, monkeypatch):
    chat = tell("What is a drone?", "And a queen?")
    waiting = Message.objects.filter(conversation=chat.id).update(awaits_indexing=True)
    embedded = []

    def passages_slowly(said):
        embedded.append(said.message_id)
        time.sleep(0.05)
        return []

    def work(_number):
        tasks.digest_conversation(chat.id)
        connection.close()

    monkeypatch.setattr(digesting, "passages_of_message", passages_slowly)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))

    assert len(embedded) == waiting == 4


def test_digesting_twice_learns_once(owner, tell):
    chat = tell("I live in Oslo")
    [memory] = owner.all("memories")

    message = Message.objects.get(pk=chat.messages()[0]["id"])
    stale = list(digesting.read(message.conversation, [message], may_learn=True))
    assert not digesting.keep(message.conversation.assistant, stale)

    assert owner.all("memories") == [memory]


def test_ways_of_asking_are_neither_habits_nor_insights(owner, known):
    pairs = ["frogs and toads", "RAM and ROM", "a virus and a worm", "tax and duty"]
    conversations = [
        {"messages": [{"sender": "user", "content": content, "created_at": f"2024-05-0{day}"}]}
        for day, pair in enumerate(pairs, 1)
        for content in (f"What's the difference between {pair}?", "Can you give me an example?")
    ]
    job = owner.outcome(owner.post("conversations/import", conversations=conversations))

    for conversation in job["result"]["conversations"][-2:]:
        digesting.reflect(conversation["message_ids"][0])

    assert known() == []
