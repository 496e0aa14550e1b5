from concurrent.futures import ThreadPoolExecutor

import pytest

from conversations.compatible.chores import is_chore
from conversations.compatible.dialogue import read_dialogue
from conversations.digesting import waiting
from harness.client import eventually
from harness.scripted_model import says
from memory.models import Source

REPLY = "Hello there."
FACT = "I am allergic to peanuts."


def home(completion):
    return completion.rolecall["conversation_id"]


def settle(user):
    eventually(lambda: not waiting().filter(conversation__user=user).exists())


def test_resent_history_continues_its_conversation(ask, owner, model):
    first = ask("Apples")
    second = ask("Apples", f"<think>Hm.</think>\n{REPLY} ", "Pears")
    trimmed = ask("Pears", REPLY, "Plums")
    edited = ask("Apples", REPLY, "Quinces")

    assert {home(each) for each in (second, trimmed, edited)} == {home(first)}
    assert "Apples" not in model.calls[2].text
    assert "Pears" not in model.calls[3].text
    assert len(owner.all("conversations")) == 1
    assert home(ask("Apples")) != home(first)
    assert home(ask("Apples", "Something else.", "Figs")) != home(first)


def test_the_model_holds_a_role_and_auto_lets_go(ask):
    switched = ask("Switch to coach")
    said = ["Switch to coach", switched.choices[0].message.content, "Fix my Python code"]

    assert ask(*said).rolecall["role"] == "coach"
    said += [REPLY, "Thanks"]
    assert ask(*said, model="assistant").rolecall["role"] == "assistant"
    assert ask(*said, REPLY, "Give me a mock job interview").rolecall["role"] == "interviewer"


def test_a_fact_is_learned_once_and_follows_the_user(ask, user, model, gate):
    model.otherwise = lambda call: says(gate, REPLY)
    with ThreadPoolExecutor() as pool:
        together = [pool.submit(ask, FACT) for _ in range(3)]
        eventually(lambda: len(model.calls) == 3)
        gate.set()
    assert {each.result().choices[0].message.content for each in together} == {REPLY}

    ask(FACT)
    ask(FACT, REPLY, "Thanks")
    settle(user)

    assert Source.objects.filter(memory__assistant__user=user).count() == 1
    ask("Which snacks are safe, given my allergies?")
    assert "peanuts" in model.calls[-1].text


def test_chores_and_unstored_chats_leave_nothing(ask, owner, user):
    ask(f"### Task:\nName it.\n### Chat History:\n<chat_history>\n{FACT}\n</chat_history>")
    first = ask(FACT, store=False)
    second = ask(FACT, REPLY, "Thanks", store=False)
    settle(user)

    assert home(first) == home(second)
    assert owner.all("conversations") == owner.all("memories") == []


@pytest.mark.parametrize(
    ("system", "text", "expected"),
    [
        ("", "### Task:\nComplete the text.\n### Output:\nJSON", True),
        ("", "Please generate a short title summarizing our conversation.", True),
        ("Write a five-word title for the user's message.", FACT, True),
        ("", "請總結以上對話，作為十個字以內的標題", True),
        ("", "Suggest a title for my novel. I live in Oslo.", False),
        ("", "### Task: plan my week", False),
        ("You are a kind tutor.", "What was the title of the book?", False),
    ],
)
def test_chores_are_told_from_chat(system, text, expected):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": text}]

    assert is_chore(read_dialogue(messages)) is expected
