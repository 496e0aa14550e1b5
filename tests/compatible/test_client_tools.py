import openai
import pytest

from conversations.models import Message
from harness.scripted_model import Refusal, calls, chunk, says
from memory.models import Source
from tests.compatible.test_continuing import FACT, REPLY, home, settle


def tool(name, description=""):
    return {"type": "function", "function": {"name": name, "description": description}}


def call(id, name="find_recipe"):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": "{}"}}


def result(id, content):
    return {"role": "tool", "tool_call_id": id, "content": content}


TOOLS = [tool("find_recipe"), tool("calculate", "The client's")]


def test_a_call_goes_to_the_client_and_its_result_continues_the_turn(ask, model, user):
    asked = f"@coach {FACT}"
    signed = call("a") | {"extra_content": {"signature": "s"}}
    model.will(says(calls("recall", query="food")), says(chunk(tool_calls=[signed, call("b")])))

    first = ask(asked, tools=TOOLS)
    message = first.choices[0].message.to_dict()
    said = [asked, message, result("a", "I am allergic to kiwis."), result("b", "Soup")]
    second = ask(*said, tools=TOOLS)
    settle(user)

    assert first.choices[0].finish_reason == "tool_calls"
    assert message["tool_calls"] == [signed, call("b")]
    offered = model.calls[0].body["tools"]
    assert [each for each in offered if each["function"]["name"] == "calculate"] == TOOLS[1:]
    assert model.calls[2].messages[-3]["tool_calls"] == message["tool_calls"]
    assert model.calls[2].messages[-2:] == said[2:]
    assert second.rolecall == first.rolecall == {"role": "coach", "conversation_id": home(first)}
    stored = Message.objects.filter(conversation=home(first))
    assert [each.content for each in stored] == [asked, "", REPLY]
    assert Source.objects.filter(memory__assistant__user=user).count() == 1

    third = ask(*said, {"role": "assistant", "content": REPLY}, {"role": "user", "content": "More"})
    history = model.calls[3].messages[2:6]
    assert home(third) == home(first)
    assert [each["tool_calls"] for each in history[::2]] == [[signed], [call("b")]]
    assert history[1::2] == said[2:]


def test_calls_stream_and_a_named_tool_is_the_only_one(client, model):
    model.will(says("Looking.", calls("find_recipe", dish="湯" * 3000)))

    with client.chat.completions.stream(
        model="auto",
        messages=[{"role": "user", "content": "What roles are there?"}],
        extra_body={"tools": TOOLS, "tool_choice": tool("find_recipe")},
    ) as stream:
        choice = stream.get_final_completion().choices[0]

    assert (choice.message.content, choice.finish_reason) == ("Looking.", "tool_calls")
    assert choice.message.tool_calls[0].function.arguments.count("\\u6e6f") == 3000
    assert (model.calls[0].tools, model.calls[0].body["tool_choice"]) == (
        {"find_recipe"},
        "required",
    )


def test_a_model_that_cannot_take_the_tools_answers_unless_it_must_call(ask, model):
    huge = [tool("find_recipe", "long " * 30_000)]
    model.will(Refusal(400, {"error": {"message": "Invalid schema for tool"}}))

    assert ask("Apples", tools=TOOLS).choices[0].message.content == REPLY
    assert ask("Pears", tools=huge).choices[0].message.content == REPLY
    assert not any("find_recipe" in each.tools for each in model.calls[1:])
    with pytest.raises(openai.BadRequestError) as refused:
        ask("Plums", tools=huge, tool_choice="required")
    assert refused.value.param == "tools"
