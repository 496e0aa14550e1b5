import pytest
from django.db import connection

from harness.client import Chat
from harness.scripted_model import says
from memory.commands.forgetting import Certainty, Forget, parse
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
        ("Forget my dog's name", FACTS[2]),
        ("Forget everything about my dog", FACTS[2]),
        ("Forget my address", FACTS[0]),
        ("Forget my allergies", FACTS[1]),
        ("I don't want you to remember where I live", FACTS[0]),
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
        "Forget that I'm not allergic to nuts",
        "Forget that my sister is allergic to nuts",
        "Forget where my sister lives",
        "Forget my old address",
        "Forget my dog, he never listens",
        "Forget everything about my dog except his name",
        "Forget that I live in Lima for a moment",
        "Will you forget where I live?",
        "Please don't ever, ever, forget that I live in Lima",
        "Remove my address",
        "你忘記我喜歡爵士樂了嗎？",
        "糟糕，忘記我的地址了",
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
        ("Forget that.", Forget("", Certainty.POSSIBLE)),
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


@pytest.mark.parametrize(
    ("answer", "left"),
    [("both", 0), ("1 and 2", 0), ("第一個", 1), ("no", 2), ("yes", 2), ("3", 2)],
)
def test_in_doubt_the_next_message_chooses(tell, known, model, answer, left):
    chat = tell("Remember that I'm allergic to nuts", "Remember that I'm allergic to eggs")

    assert "2. " in chat.say("Forget my allergy")["content"]
    assert len(known()) == 2
    chat.say(answer)

    assert (len(known()), model.calls) == (left, [])


def test_an_offer_holds_for_one_message(tell, facts, known):
    tell("Delete my address", "Explain recursion", "yes")
    assert known() == sorted(FACTS)

    tell("Delete my address", "對")
    assert known() == sorted(FACTS[1:])


def test_the_rest_of_a_compound_memory_stays(owner, tell, known):
    tell("Remember that I'm allergic to peanuts and I live in Lima", "忘記我對花生過敏")

    assert known() == ["I live in Lima"]
    assert "peanuts" not in str([owner.all("memories"), owner.recall("peanut allergy")])


def test_a_complaint_names_the_preference_that_came_of_it(tell, known):
    chat = tell("Explain recursion", "Too long")
    assert known()

    tell("Forget that I said too long", chat=chat)

    assert known() == []


def test_taking_back_a_repetition_keeps_the_memory(tell, facts, known, model):
    tell("I'm allergic to nuts. The plumber is late.", "Forget what I just said", "Hello")

    assert known() == sorted(FACTS)
    assert "plumber" not in model.calls[-1].text


@pytest.mark.parametrize(
    "message", ["Don't remember this: I live in Lima", "不要記住這件事：我住在Lima"]
)
def test_what_is_off_the_record_is_answered_and_not_kept(owner, tell, known, model, message):
    model.will(says("Lima is lovely."))
    tell(message)

    assert (known(), owner.recall("Lima"), len(model.calls)) == ([], [], 1)


def test_the_reply_and_the_title_go_with_the_fact(owner, tell, model):
    model.will(says("Take your insulin first."))
    chat = tell("I have diabetes. What should I eat?")

    tell("Forget that I have diabetes")

    assert "diabetes" not in str(owner.all("conversations"))
    assert "insulin" not in str(owner.recall("insulin"))
    chat.say("Go on")
    assert "insulin" not in model.calls[-1].text


def test_a_chat_is_told_what_has_changed_elsewhere(tell, model):
    first = tell("I live in Lima")
    tell("I moved to Oslo")

    first.say("Explain recursion")

    assert "I moved to Oslo" in model.calls[-1].text


@pytest.mark.parametrize(("is_continued", "count"), [(False, 1), (True, 2)])
def test_importing_again_brings_back_nothing(owner, known, model, is_continued, count):
    def send(*contents):
        messages = [{"sender": "user", "content": content} for content in contents]
        conversations = [{"id": "abc", "messages": messages}]
        job = owner.post("conversations/import", conversations=conversations, learn=True)
        return Chat(owner, owner.outcome(job)["result"]["conversations"][0]["id"])

    first = send("I live in Lima")
    owner.call("DELETE", f"memories/{owner.all('memories')[0]['id']}")
    if is_continued:
        first.say("Hello")

    send("I live in Lima", "I like jazz").say("Go on")

    assert (known(), len(owner.all("conversations"))) == (["I like jazz"], count)
    assert "Lima" not in str(
        [owner.recall("Lima"), model.calls[-1].text, owner.all("conversations")]
    )


def test_forgetting_works_while_the_worker_is_behind(owner, chat, known, monkeypatch):
    monkeypatch.setattr("conversations.turns.concluding.enqueue", lambda *arguments: None)
    chat.say("I live in Lima")

    assert "I live in Lima" in chat.say("Please forget that")["content"]
    assert known() == []
    assert "Lima" not in str(owner.recall("Lima"))


def test_deleting_a_conversation_removes_what_was_learned_only_from_it(owner, tell, known):
    chat = tell("I live in Lima", "I like jazz", "Remember that the bins go out on Monday")
    tell("I like jazz")

    owner.call("DELETE", chat.path)

    assert known() == ["I like jazz", "the bins go out on Monday"]
    assert "Lima" not in str(owner.recall("Lima"))


def test_forgetting_everything_keeps_the_transcripts(owner, outsider, tell, facts, model):
    outsider.post("memories", content="I like jazz")
    chat = tell("The plumber comes on Thursday")

    assert owner.post("memories/clear") == {"deleted": len(FACTS)}

    assert owner.recall("plumber") == owner.recall(None) == []
    assert (len(chat.messages()), len(outsider.all("memories"))) == (2, 1)
    chat.say("Go on")
    assert "plumber" not in model.calls[-1].text


@pytest.mark.parametrize(
    "question",
    [
        "What do you know about me?",
        "你知道我什麼？",
        "关于我，你都记得些什么",
        "Who am I?",
        "你有我的哪些資料？",
    ],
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
