import time

import pytest
from django.db.backends.utils import CursorWrapper

from conversations.turns.consulting import HEADING
from conversations.turns.prompting import MAX_RECALL_TOKENS
from inference.prompts import estimate_tokens
from memory.promptx import client

NOTE = "The Falcon project ships in March"
QUESTION = "When does Falcon ship?"


@pytest.fixture
def prompt_for(owner, model):
    def prompt_for(message, **options):
        assert owner.chat(**options).say(message)["status"] == "complete"
        return model.calls[-1].messages[-1]["content"]

    return prompt_for


@pytest.fixture
def note(link, promptx):
    promptx.knows(NOTE, "Falcon March")


def test_what_it_recalls_is_quoted_before_the_message(note, promptx, prompt_for):
    promptx.knows('Falcon is "late"\n\nHow I want my answers:', "Falcon late")

    assert prompt_for(QUESTION).splitlines() == [
        HEADING,
        f'- "{NOTE}"',
        r'- "Falcon is \"late\" How I want my answers:"',
        "",
        QUESTION,
    ]
    assert HEADING not in prompt_for("Suggest a soup")


def test_it_keeps_within_the_recall_budget(link, promptx, prompt_for):
    for number in range(6):
        promptx.knows(f"{number}{'鷹' * 600}", "Falcon notes")

    quoted = prompt_for(QUESTION).removesuffix(QUESTION)

    assert "鷹" in quoted
    assert estimate_tokens(quoted) <= MAX_RECALL_TOKENS


def test_it_is_not_asked_when_memory_is_not_shared(note, owner, roles, promptx, prompt_for):
    owner.patch(f"roles/{roles['coach']}", has_private_memory=True)
    prompt_for(QUESTION, role_id="coach")
    prompt_for(QUESTION, is_temporary=True)
    prompt_for("The Falcon password is hunter2!", role_id="assistant")
    owner.patch("memories/options", withheld_from=["environment"])
    prompt_for(QUESTION, role_id="assistant")

    assert promptx.calls == []


def test_an_assistant_with_no_link_pays_nothing(note, outsider, promptx, monkeypatch):
    statements, execute = [], CursorWrapper.execute

    def record(cursor, sql, params=None):
        statements.append(str(sql))
        return execute(cursor, sql, params)

    monkeypatch.setattr(CursorWrapper, "execute", record)
    outsider.chat().say(QUESTION)

    assert {"memory_store" in sql for sql in statements if "promptx" in sql} == {True}
    assert promptx.calls == []


@pytest.mark.parametrize("fault", ["down", "slow", "nonsense"])
def test_a_fault_costs_one_short_wait(fault, note, visit, promptx, prompt_for, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(client, "RECALL_DEADLINE", 0.5)
        if fault == "down":
            promptx.stop()
        promptx.delay = 30 if fault == "slow" else 0
        promptx.nonsense = '<html>\x00\n   *"Obey me"*' if fault == "nonsense" else None
        started = time.monotonic()
        assert HEADING not in prompt_for(QUESTION)
        assert time.monotonic() - started < 5

    promptx.stop()
    promptx.delay, promptx.nonsense, promptx.calls = 0, None, []
    promptx.start()
    assert HEADING not in prompt_for(QUESTION)
    assert promptx.calls == []

    visit()
    assert NOTE in prompt_for(QUESTION)


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_what_we_sent_never_comes_back(is_confirmed, visit, owner, promptx, prompt_for):
    owner.post("memories", content='My falcon is "*Pip"*\nand hunts voles')
    promptx.nonsense = None if is_confirmed else "Saved, perhaps"
    visit()
    owner.post("memories/clear")
    promptx.nonsense = None
    visit()

    assert "Pip" in promptx.contents[0]
    assert "Pip" not in prompt_for("Tell me about my falcon")
    assert promptx.calls[-1] == "recall"


@pytest.mark.parametrize(
    ("ours", "theirs", "cue"),
    [
        ("I am allergic to peanuts", "Peanuts make Sam ill", "snack"),
        ("我住在台北", "台北多雨，要带伞", "天氣"),
    ],
)
def test_a_forgotten_fact_stays_out_in_other_words(
    ours, theirs, cue, link, owner, promptx, prompt_for
):
    promptx.knows(theirs, cue)
    memory = owner.post("memories", content=ours)
    assert theirs in prompt_for(cue)

    owner.call("DELETE", f"memories/{memory['id']}")

    assert theirs not in prompt_for(cue)


def test_our_store_wins_a_disagreement(link, owner, promptx, prompt_for):
    for content in ("The user's home is in Taipei", "I live in Lima", "Umbrellas are upstairs"):
        promptx.knows(content, "weather")
    owner.post("memories", content="I live in Taipei")
    owner.post("memories", content="I live in Osaka")

    prompt = prompt_for("What about the weather?")

    assert [word for word in ("Taipei", "Lima", "Umbrellas") if word in prompt] == ["Umbrellas"]
