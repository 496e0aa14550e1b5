import json
from itertools import groupby

import pytest

from harness.client import eventually
from harness.scripted_model import Refusal, says
from inference.prompts import prompt_tokens
from memory.models import Passage
from tests.roundtable.conftest import TOPIC, Table, is_for, speaker_of

STAGES = [
    "introduction",
    "discussion",
    "keywords",
    "voting",
    "role_switch",
    "discussion_after_switch",
]


def of_stage(state, stage):
    return [turn for turn in state["transcript"] if turn["stage"] == stage]


def test_it_runs_through_its_stages_in_the_calls_that_it_promised(owner, model, roles):
    options = {"topic": TOPIC, "role_ids": [roles["coach"], "sceptic", "assistant"], "rounds": 2}
    promised = owner.post("roundtables/plan", **options)["calls"]

    state = Table(owner, **options).reaching()

    assert [stage for stage, _ in groupby(turn["stage"] for turn in state["transcript"])] == STAGES
    seats = [seat["id"] for seat in state["seats"]]
    assert [turn["seat_id"] for turn in of_stage(state, "discussion")] == seats * 2
    assert len(model.calls) + len(model.structured_calls) == promised == 22


def test_memory_is_continuous_across_the_switch(owner, model):
    state = Table(owner, rounds=2).reaching()

    last = model.calls[-1].messages[-1]["content"]
    assert TOPIC in last
    names = {seat["id"]: seat["name"] for seat in state["seats"]}
    for turn in state["transcript"][:-1]:
        [line] = [line for line in last.splitlines() if line.startswith(f"[{turn['position']}] ")]
        assert all(part in line for part in (names[turn["seat_id"]], turn["role"], turn["content"]))


@pytest.mark.parametrize("switch", ["outside", "swap"])
def test_each_seat_thinks_from_a_new_role_and_keeps_its_identity(owner, model, switch):
    state = Table(owner, switch=switch).reaching()

    first, second = (
        [seat[key] for seat in state["seats"]] for key in ("original_role", "current_role")
    )
    assert first == ["Coach", "Assistant"]
    assert second == first[::-1] if switch == "swap" else not set(first) & set(second)
    before, *_, after = [call for call in model.calls if speaker_of(call) == "Coach"]
    assert "reach their own goals" in before.messages[0]["content"]
    assert "reach their own goals" not in after.messages[0]["content"]
    for words in (f"Your role now: {second[0]}", "You are still Coach"):
        assert words in after.messages[0]["content"]
    assert all(is_for(after, keyword) for keyword in state["keywords"])


def test_an_early_point_is_recalled_once_the_transcript_outgrows_the_window(owner, model, settings):
    settings.PROVIDER_CONTEXT_TOKENS = 2000
    padding = "Meetings and rotas would need a fresh look from all of us. " * 4

    def speak(call):
        if is_for(call, "round 1 of") and speaker_of(call) == "Coach":
            return says("The pilot in Tromsø cut sick leave by 14 percent.")
        asks = is_for(call, "round 11 of") and speaker_of(call) == "Assistant"
        return says(padding, "What did the pilot do to sick leave?" * asks)

    model.otherwise = speak

    Table(owner, rounds=12).reaching()

    call = next(call for call in model.calls if is_for(call, "round 12 of"))
    assert "Coach (round 1): The pilot in Tromsø cut sick leave by 14 percent." in call.text
    assert "too long to give whole" in call.text
    assert (
        max(prompt_tokens(call.messages) for call in model.calls + model.structured_calls) <= 1500
    )


def test_independent_steps_run_at_once_and_discussion_does_not(owner, model, gate):
    model.otherwise = lambda call: says(gate, "Hello.") if is_for(call, "Introduce") else says(30.0)
    table = Table(owner, preset="product_review", role_ids=None)

    eventually(lambda: len(model.calls) == 4)
    gate.set()

    eventually(lambda: len(model.calls) == 5 and len(table.state["speaking"]) == 1)


def test_votes_elect_the_keywords_and_the_user_may_edit_them(owner, model):
    def answer(call):
        if is_for(call, "Vote for"):
            return says('{"keywords": ["COSTS", "not on the ballot"]}')
        return says(
            "1. cost\n2. morale" if "turn, Coach" in call.text else '{"keywords": ["Cost"]}'
        )

    model.structured = answer
    table = Table(owner, auto_confirm=False)

    state = table.reaching("confirmation")
    assert [keyword.lower() for keyword in state["keywords"]] == ["cost"]
    assert [len(vote["seat_ids"]) for vote in state["votes"]] == [2, 0]
    table.post("confirm", keywords=["Childcare", "childcare ", "Pay"])

    assert table.reaching()["keywords"] == ["Childcare", "Pay"]
    assert is_for(model.calls[-1], "Childcare, Pay")


@pytest.mark.parametrize(
    "script", [says("I have no idea what you mean."), Refusal(400, {"error": "No schema"})]
)
def test_with_no_structure_keywords_votes_and_summary_come_from_what_was_said(owner, model, script):
    model.structured = lambda call: script

    state = Table(owner, rounds=2).reaching()

    assert {"overtime", "morale"} <= set(state["keywords"])
    assert state["findings"]["is_inferred"]
    assert "“overtime” mattered to 2 of 2 seats." in state["summary"]


def test_the_summary_rests_only_on_turns_that_exist(owner, model):
    summary = {
        "agreements": [{"text": "Morale matters", "turns": [3, 99]}],
        "changes": None,
        "disagreements": ["Remark4 was disputed"],
        "next_steps": [{"text": "Colonise Mars", "turns": [500]}],
    }
    model.structured = lambda call: says(f"```json\n{json.dumps(summary)}\n```")

    findings = Table(owner).reaching()["findings"]

    assert findings["agreements"] == [{"text": "Morale matters", "turns": [3]}]
    assert findings["disagreements"][0]["turns"] == [4]
    assert findings["next_steps"] == []


def test_a_chinese_table_is_chinese_throughout(owner, model):
    model.otherwise = lambda call: says(
        "我認為加班與士氣是關鍵，值得仔細評估。" * 9, "\n助理：我反對。"
    )

    state = Table(owner, topic="我們該改成週休三日嗎？").reaching()

    assert state["seats"][0]["name"] == "教練"
    assert "Traditional Chinese" in model.calls[0].text
    assert all(0 < len(turn["content"]) <= 100 for turn in of_stage(state, "role_switch"))
    assert "反對" not in of_stage(state, "discussion")[0]["content"]
    assert "加班" in state["keywords"]
    assert "共識" in state["summary"]


def test_it_is_exported_and_continued_and_never_becomes_memory(owner, model, assistant_id):
    model.otherwise = lambda call: says("I live in Oslo.\n# Heading <script>x</script>")
    table = Table(owner)
    table.post("interject", content="I am allergic to meetings")
    table.reaching()

    document = owner.request("GET", f"{table.path}/export").text
    chat = owner.chat()
    chat.path = f"conversations/{table.post('continue')['id']}"

    assert "](#turn-" in document
    assert '<a id="turn-1"></a>' in document
    assert "\n# Heading" not in document
    assert "\\<script>" in document
    assert not Passage.objects.filter(assistant=assistant_id).exists()
    assert owner.all("memories") == []
    chat.say("So what should I tell the board?")
    assert "What changed after the switch" in model.calls[-1].text
