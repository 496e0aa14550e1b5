import logging

import pytest
from django.utils.timezone import localdate

from conversations.flows.task import MAX_MODEL_CALLS
from conversations.models import ToolSource
from harness.client import until
from harness.scripted_model import Refusal, calls, says

NO_TOOLS = Refusal(400, {"error": {"message": "llama2 does not support tools"}})


def test_a_call_and_its_result_go_back_to_the_model_and_show_in_the_chat(chat, model):
    model.will(says("One moment.", calls("calculate", expression="6 * 7")), says("It is 42."))

    events = list(chat.stream("Hi"))

    reply = events[-1]["message"]
    assert reply["content"] == "One moment.\n\nIt is 42."
    assert model.calls[1].messages[-1] == {
        "role": "tool",
        "tool_call_id": "call-calculate",
        "content": "42",
    }
    assert [event["step"]["status"] for event in events if "step" in event] == ["running", "done"]
    assert [(step["name"], step["output"]) for step in reply["steps"]] == [("calculate", "42")]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (calls("delete_everything"), "no tool called"),
        (calls("weather", city="Oslo"), "no tool called"),
        (calls("calculate", expression=7), "Invalid arguments at $.expression"),
        (calls("date_time", timezone="../etc"), "not a time zone"),
    ],
)
def test_a_bad_call_is_explained_to_the_model(chat, model, call, cause):
    model.will(says(call))

    reply = chat.say("Hi")

    assert cause in model.calls[1].messages[-1]["content"]
    assert (reply["status"], reply["steps"][0]["status"]) == ("complete", "failed")


def test_late_reasoning_takes_back_only_its_own_calls_text(chat, model):
    model.will(says("One moment.", calls("date_time")), says("hmm", 0.1, "</think>Monday."))

    assert chat.say("Hi")["content"] == "One moment.\n\nMonday."


def test_a_model_that_never_stops_calling_is_capped(chat, model):
    model.otherwise = lambda call: says(calls("date_time"))

    assert chat.say("Hi")["error"]["error_type"] == "STEP_LIMIT_REACHED"
    assert len(model.calls) == MAX_MODEL_CALLS
    assert model.calls[-1].body["tool_choice"] == "none"


def test_stop_works_between_calls(chat, model, gate):
    model.will(says(calls("date_time")), says("So", gate))
    until("delta", chat.stream("Hi"))

    assert chat.client.post(f"{chat.path}/stop")["steps"][0]["status"] == "done"
    assert model.calls[1].abandoned.wait(10)


def test_a_model_without_tools_still_answers_and_owns_up(chat, model):
    model.otherwise = lambda call: NO_TOOLS if call.tools else says("Probably mild.")

    english, chinese = chat.say("What's the weather in Rome?"), chat.say("美元對日圓的匯率是多少？")

    assert english["content"].startswith("Probably mild.\n\n> I could not look this up")
    assert chinese["content"].endswith("這個模型無法使用工具，所以我查不到：匯率")
    assert chat.say("Write a poem about the rain")["content"] == "Probably mild."
    assert len(model.calls) == 4


def test_one_complaint_about_a_call_does_not_turn_tools_off_for_good(chat, model):
    model.will(Refusal(400, {"error": {"message": "failed to parse the tool call"}}))

    assert chat.say("Hi")["status"] == chat.say("Hi")["status"] == "complete"
    assert [bool(call.tools) for call in model.calls] == [True, False, True]


def test_the_role_the_admin_and_the_environment_each_narrow_the_tools(owner, model, settings):
    def offered(role):
        owner.chat(role_id=role).say("Hi")
        return model.calls[-1].tools

    local = {"date_time", "calculate", "recall"}
    assert offered("assistant") == local
    settings.WEB_TOOLS = True
    assert offered("assistant") == local | {"weather", "exchange_rate"}
    assert offered("coach") == local
    ToolSource.objects.filter(name="calculate").update(is_enabled=False)
    assert offered("coach") == local - {"calculate"}


def test_recall_finds_only_the_users_own_and_keeps_no_copy(chat, owner, outsider, model):
    outsider.post("memories", content="My locker code is 1111")
    memory = owner.post("memories", content="My locker code is 4417")
    model.will(says(calls("recall", query="locker code")))

    reply = chat.say("Hi")

    assert model.calls[1].messages[-1]["content"] == f'["My locker code is 4417 ({localdate()})"]'
    assert [used["id"] for used in reply["memories"]] == [memory["id"]]
    assert "4417" not in str(reply["steps"])


def test_a_roles_own_mode_overrides_the_global_one_and_that_is_logged(owner, settings, caplog):
    settings.FLOW_MODE = "langgraph"
    caplog.set_level(logging.INFO, "conversations")
    slugs = ["coordinator", "assistant", "interviewer", "coach"]

    modes = [owner.chat(role_id=slug).say("Hi")["flow_mode"] for slug in slugs]

    assert modes == ["langgraph", "multi_agent", "tools", "tools"]
    assert "coordinator answers in the global flow mode, langgraph" in caplog.text
    assert "coach answers in the role's own flow mode, tools" in caplog.text
