import pytest
from django.db import connection

from harness.scripted_model import says
from memory.commands.forgetting import Forget, parse
from memory.commands.reviewing import asks_for_review

FACTS = ["I live in Lima", "I'm allergic to nuts", "My dog is called Biscuit", "我喜歡爵士樂"]


@pytest.fixture
def facts(owner):
    for content in FACTS:
        owner.post("memories", content=content)


def tables_holding(text):
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT 1 FROM {table} t WHERE t::text ILIKE %s", [f"%{text}%"])
            yield from [table] * cursor.rowcount


def test_a_deleted_memory_is_in_no_table(owner, chat):
    memory = owner.post("memories", content="My dog is called Quillfeather")
    assert chat.say("What is my dog called?")["memories"]
    assert list(tables_holding("quillfeather"))

    owner.call("DELETE", f"memories/{memory['id']}")

    assert list(tables_holding("quillfeather")) == []
    assert "Quillfeather" not in str(owner.recall("Quillfeather, my dog"))


@pytest.mark.parametrize(
    ("command", "gone"),
    [
        ("Forget that I live in Lima.", FACTS[0]),
        ("Please forget where I live", FACTS[0]),
        ("can you forget about my dog?", FACTS[2]),
        ("Forget my nut allergy", FACTS[1]),
        ("Delete Biscuit from your memory", FACTS[2]),
        ("请忘记我喜欢爵士乐", FACTS[3]),
        ("把我的狗的名字忘掉", FACTS[2]),
    ],
)
def test_forget_in_chat(chat, facts, known, model, command, gone):
    reply = chat.say(command)

    assert known() == sorted(set(FACTS) - {gone})
    assert gone in reply["content"]
    assert model.calls == []


@pytest.mark.parametrize(
    "message",
    [
        "Forget that I'm allergic to shellfish",
        "Forget that I live in Oslo",
        "Forget my cat's name",
        "Forget everything about me",
        "Forget it",
        "Forget Lima, suggest another city",
        "I always forget where I live",
        "Don't forget that my dog is called Biscuit",
    ],
)
def test_nothing_else_is_forgotten_by_mistake(chat, facts, known, message):
    chat.say(message)

    assert known() == sorted(FACTS)


@pytest.mark.parametrize(
    ("message", "command"),
    [
        ("forget what I just said", Forget("")),
        ("忘掉我剛才說的", Forget("")),
        ("Forget that.", Forget("", is_certain=False)),
        ("忘記關於我的一切", Forget("", is_everything=True)),
        ("Forget that, write a poem", None),
        ("我忘記帶鑰匙了", None),
        ("How do I make git forget my file?", None),
    ],
)
def test_parsing(message, command):
    assert parse(message) == command


def test_a_forgotten_fact_returns_through_no_turn_but_stays_on_the_page(
    owner, tell, model, prompt_for
):
    model.will(says("Lima is lovely. Shall we plan?"), says("You live in Lima."))
    first = tell("I live in Lima. The plumber comes on Thursday.")
    second = tell("Where do I live?")

    tell("Forget that I live in Lima", chat=first)

    for chat in (first, second, owner.chat()):
        chat.say("Where do I live?")
        assert "Lima" not in model.calls[-1].text
    assert "Lima" not in str(owner.recall("I live in Lima"))
    assert "plumber comes" in prompt_for("When does the plumber come?")
    assert "Lima" in first.messages()[0]["content"]


def test_forgetting_works_while_the_worker_is_behind(owner, chat, known, monkeypatch):
    monkeypatch.setattr("conversations.turns.concluding.enqueue", lambda *arguments: None)
    chat.say("I live in Lima")

    assert "I live in Lima" in chat.say("Forget that")["content"]
    assert known() == []
    assert "Lima" not in str(owner.recall("Lima"))


def test_deleting_a_conversation_removes_what_was_learned_only_from_it(owner, tell, known):
    chat = tell("I live in Lima", "I like jazz", "Remember that the bins go out on Monday")
    tell("I like jazz")

    owner.call("DELETE", chat.path)

    assert known() == ["I like jazz", "the bins go out on Monday"]
    assert "Lima" not in str(owner.recall("Lima"))


def test_forgetting_everything_keeps_the_transcripts(owner, outsider, tell, facts):
    outsider.post("memories", content="I like jazz")
    chat = tell("The plumber comes on Thursday")

    assert owner.post("memories/clear") == {"deleted": len(FACTS)}

    assert owner.recall("plumber") == owner.recall(None) == []
    assert (len(chat.messages()), len(outsider.all("memories"))) == (2, 1)


@pytest.mark.parametrize(
    "question", ["What do you know about me?", "你知道我什麼？", "关于我，你都记得些什么"]
)
def test_what_do_you_know_is_answered_from_the_store(chat, facts, model, question):
    answer = chat.say(question)["content"]
    assert all(fact in answer for fact in FACTS)
    assert model.calls == []

    chat.say("Explain recursion")
    assert "Biscuit" not in model.calls[0].text


@pytest.mark.parametrize(
    "question",
    ["What do you know about melons?", "What do you know about my dog?", "你知道我住哪裡嗎"],
)
def test_a_question_on_one_subject_is_for_the_model(question):
    assert not asks_for_review(question)
