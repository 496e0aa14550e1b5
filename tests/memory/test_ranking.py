from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from inference.text import fold
from memory import forgetting
from memory.periods import periods_in
from memory.recall import loading
from memory.recall.search import Shelf, recall
from memory.remembering import remember
from tests.conftest import make_user

CHAIN = [
    "Marisol founded Zentrix",
    "Zentrix sponsors the Kestrels",
    "The Kestrels train at Dunmore",
]


def imported(owner, *conversations):
    body = [{"messages": messages} for messages in conversations]
    job = owner.outcome(owner.post("conversations/import", conversations=body))
    return [each["message_ids"] for each in job["result"]["conversations"]]


def said(content, sender="user", **fields):
    return {"sender": sender, "content": content, **fields}


def test_the_modes_differ_in_how_far_activation_spreads(owner):
    for content in [*CHAIN, "I'm allergic to nuts"]:
        owner.post("memories", content=content)

    found = {
        mode: [result["content"] for result in owner.recall("Marisol", mode=mode)]
        for mode in ("focused", "balanced", "creative")
    }

    assert found["focused"] == CHAIN[:1]
    assert found["balanced"] == CHAIN[:2]
    assert found["creative"][:3] == CHAIN


def test_a_null_query_returns_the_hubs(owner):
    for content in [*CHAIN, "I'm allergic to nuts"]:
        owner.post("memories", content=content)

    hubs = [result["content"] for result in owner.recall(None)]

    assert (hubs[0], hubs[-1]) == (CHAIN[1], "I'm allergic to nuts")
    network = owner.call("GET", "memories/network")
    assert {"words": ["kestrels", "zentrix"], "count": 1} in network["links"]


def test_an_answer_is_found_by_its_question(owner):
    [[_question, answer, _]] = imported(
        owner, [said("What was your first car?", "assistant"), said("A red one."), said("Bye")]
    )

    assert answer in [result["id"] for result in owner.recall("first car", limit=2)]


def test_the_speaker_who_is_named_comes_first(owner):
    [[ana], [bo]] = imported(
        owner, [said("I play the cello", name="Ana")], [said("I play the drums", name="Bo")]
    )

    assert owner.recall("What does Ana play?")[0]["id"] == ana
    assert owner.recall("What does Bo play?")[0]["id"] == bo


@pytest.mark.parametrize("question", ["What did we talk about last month?", "我們上個月聊了什麼？"])
def test_a_date_in_the_question_says_where_to_look(owner, prompt_for, question):
    last_month = timezone.now().replace(day=1) - timedelta(days=10)
    times = {"sailing": last_month - timedelta(days=90), "pottery": last_month}
    imported(owner, *([said(f"I tried {it}", created_at=str(at))] for it, at in times.items()))

    assert owner.recall(question)[0]["content"] == "I tried pottery"
    prompt = prompt_for(question)
    assert f"I tried pottery ({last_month.date()})" in prompt
    assert "sailing" not in prompt


def test_what_is_recalled_stays_within_its_budget(owner, chat, model, settings):
    settings.PROVIDER_CONTEXT_TOKENS = 2048
    for number in range(6):
        owner.post("memories", content=f"Garden note {number}: " + "water the roses, " * 30)

    used = chat.say("What are my notes on watering the roses?")["memories"]

    assert 0 < len(used) < 4


@pytest.mark.parametrize(
    ("text", "start", "days"),
    [
        ("yesterday", "2026-03-17", 1),
        ("last week", "2026-03-09", 7),
        ("上週五", "2026-03-13", 1),
        ("last Monday", "2026-03-16", 1),
        ("上個月", "2026-02-01", 28),
        ("three days ago", "2026-03-15", 1),
        ("兩個月前", "2026-01-01", 31),
        ("in the past 3 days", "2026-03-15", 4),
        ("on 8 May, 2023", "2023-05-08", 1),
        ("May 8th 2023", "2023-05-08", 1),
        ("2023-05-08", "2023-05-08", 1),
        ("去年十二月", "2025-12-01", 31),
        ("2024年2月29日", "2024-02-29", 1),
        ("in 2023", "2023-01-01", 365),
    ],
)
def test_periods(text, start, days):
    [(first, last)] = periods_in(fold(text), datetime(2026, 3, 18, 15, tzinfo=UTC))

    assert (str(first.date()), (last - first).days) == (start, days)


@given(
    st.lists(st.sampled_from([*"0129十两个年月日天前- ", "may", " ago", "years", "in "])).map(
        "".join
    )
)
def test_any_text_gives_periods_that_run_forwards(text):
    assert all(start < end for start, end in periods_in(text, timezone.now()))


@settings(max_examples=10)
@given(st.lists(st.one_of(st.sampled_from(CHAIN), st.none()), max_size=8))
def test_an_index_kept_in_step_equals_one_freshly_loaded(steps):
    assistant, kept = make_user().assistants.get(), {}
    for content in steps:
        if content:
            kept[content] = remember(assistant, content)
        elif kept:
            forgetting.forget(kept.pop(next(iter(kept))))
        Shelf(assistant)

    followed = Shelf(assistant).index
    loading.loaded.clear()
    fresh = Shelf(assistant).index

    probe = np.arange(384)
    assert len(fresh) == len(kept)
    assert np.array_equal(followed.table, fresh.table)
    assert np.array_equal(followed.terms, fresh.terms)
    assert np.allclose(followed.likeness(probe), fresh.likeness(probe), atol=0.01)


def test_a_write_that_is_rolled_back_leaves_the_index_alone(user):
    assistant = user.assistants.get()
    with transaction.atomic():
        remember(assistant, CHAIN[0])
        assert recall(assistant, "Marisol", 10)
        transaction.set_rollback(True)

    remember(assistant, CHAIN[2])

    assert [item.content for item in recall(assistant, None, 10)] == [CHAIN[2]]


def test_past_its_limit_a_store_keeps_its_memories_and_latest_turns(owner, monkeypatch):
    owner.post("memories", content="I like tulips")
    imported(owner, [said(f"Tulip {day}", created_at=f"2024-05-0{day}") for day in (3, 1, 2)])
    monkeypatch.setattr(loading, "MAX_PASSAGES", 3)

    found = {result["content"] for result in owner.recall("tulips")}

    assert found == {"I like tulips", "Tulip 2", "Tulip 3"}
