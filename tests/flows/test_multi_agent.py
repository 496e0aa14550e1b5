import pytest

from conversations.flows.topics import topics_of
from harness.client import eventually
from harness.scripted_model import Refusal, says

THREE_THINGS = "What's the weather in Tokyo, how much is 100 USD in yen, and suggest a museum"
BROKEN = Refusal(400, {"error": {"message": "broken"}})


@pytest.fixture
def chat(owner, settings):
    settings.WEB_TOOLS = True  # The scripted model calls none.
    return owner.chat(role_id="assistant")


def specialist_of(call):
    names = [name for name in ("weather", "finance", "general") if f"are the {name}" in call.text]
    return names[0] if names else "merger"


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Will it rain in London and Paris?", {"weather"}),
        ("台北天氣如何？順便查一下台積電股價", {"weather", "stock_quote"}),
        (THREE_THINGS, {"weather", "exchange_rate", "general"}),
        ("最近天氣很冷，我都不想出門運動", {"general"}),
        ("Write a story about a snowy mountain", {"general"}),
        ("What is the difference between stocks and bonds?", {"general"}),
    ],
)
def test_the_supervisor_needs_no_model(text, topics):
    assert topics_of(text) == topics


def test_one_subject_costs_one_call(chat, model):
    assert chat.say("Will it rain in London?")["content"] == "Hello there."
    assert len(model.calls) == 1


def test_specialists_work_at_once_with_their_own_tools_and_are_merged(chat, model, gate):
    model.otherwise = lambda call: says(gate, f"From {specialist_of(call)}.")
    events = chat.stream(THREE_THINGS)
    eventually(lambda: len(model.calls) == 3)
    gate.set()

    assert list(events)[-1]["message"]["content"] == "From merger."
    tools = {specialist_of(call): call.tools & {"weather", "exchange_rate"} for call in model.calls}
    assert tools == {
        "weather": {"weather"},
        "finance": {"exchange_rate"},
        "general": set(),
        "merger": set(),
    }
    assert all(
        f"From {name}." in model.calls[-1].text for name in ("weather", "finance", "general")
    )


@pytest.mark.parametrize("failing", [{"finance"}, {"finance", "merger"}])
def test_one_failing_does_not_lose_the_others(chat, model, failing):
    model.otherwise = lambda call: (
        BROKEN if specialist_of(call) in failing else says(f"From {specialist_of(call)}.")
    )

    reply = chat.say(THREE_THINGS)

    assert reply["status"] == "complete"
    assert [step["status"] for step in reply["steps"]] == ["done", "failed", "done"]
    assert "From weather." in (reply["content"] if "merger" in failing else model.calls[-1].text)


def test_stop_closes_every_specialists_request(chat, model, gate):
    model.otherwise = lambda call: says(gate)
    chat.begin(THREE_THINGS)
    eventually(lambda: len(model.calls) == 3)

    eventually(lambda: len(chat.messages()[-1]["steps"]) == 3)

    reply = chat.client.post(f"{chat.path}/stop")

    assert all(call.abandoned.wait(10) for call in model.calls)
    assert {step["status"] for step in reply["steps"]} == {"stopped"}
