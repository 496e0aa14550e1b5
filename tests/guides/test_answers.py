import pytest

from harness.scripted_model import says
from tests.guides.conftest import Task, picture, picture_in

SHAPE = {"status", "type", "query", "query_type", "response", "confidence", "processing_time_ms"}


@pytest.mark.parametrize(
    ("query", "kind", "expected"),
    [
        ("Where am I?", "current_step", ["Step 2 of 5", "Grind the coffee", "Keep fingers out."]),
        ("下一步是什麼？", "next_step", ["第 3 步", "Rinse the paper", "The cone gets hot."]),
        ("What tools do I need?", "required_tools", ["grinder; scale", "Keep fingers out."]),
        ("What do I need for the next step?", "required_tools", ["dripper"]),
        ("List all the tools", "required_tools", ["kettle; grinder; scale; dripper"]),
        ("Am I done?", "completion_status", ["not marked as done", "It feels like sand"]),
        ("还剩几步", "progress_overview", ["已完成 1 步", "20%", "Rinse；Pour；Serve"]),
        ("help", "help", ["beans in a hand mill", "1 minute", "Keep fingers out."]),
        ("What is step 9?", "current_step", ["the last one is step 5"]),
    ],
)
def test_templates_carry_the_real_step(grinding, model, query, kind, expected):
    answer = grinding.query(query)

    assert answer["query_type"] == kind
    assert [text for text in expected if text not in answer["response"]] == []
    assert model.calls == []
    assert grinding.state["step"] == 2


def test_the_end_is_told_truthfully(grinding):
    grinding.move(to=5)
    assert "no step after this one" in grinding.ask("What's next?")
    assert "not finished yet" in grinding.ask("Is the whole thing finished?")

    grinding.move(by=1)

    assert "You have finished “Filter brew”" in grinding.ask("Am I done?")


def test_both_modes_answer_in_one_shape_with_the_same_confidence(owner, task, model):
    confidence = task.observe("I'm grinding")["confidence"]
    model.will(says("<think>Hm.</think>Use a **clean** cloth."))

    template, fallback = responses = [
        owner.request("POST", "state/query", {"session_id": task.id, "query": query})
        for query in ("What do I need?", "What can I use instead of a filter?")
    ]

    assert fallback.json()["response"] == "Use a clean cloth."
    assert set(template.headers) == set(fallback.headers)
    for answer in (response.json() for response in responses):
        assert set(answer) == SHAPE
        assert (answer["status"], answer["type"]) == ("success", "State Query")
        assert answer["confidence"] == confidence
        assert answer["query_type"] in ("required_tools", "help")


def test_the_model_gets_the_question_the_guide_the_step_and_the_latest_picture(grinding, model):
    grinding.observe(image=picture("red"))
    grinding.observe(image=picture("blue"))

    grinding.ask("Is this fine enough?")

    call = model.calls[-1]
    for text in ("Is this fine enough?", "The cone gets hot.", "last known step: 2. Grind"):
        assert text in call.text
    assert picture_in(call).getpixel((0, 0))[2] > 200


def test_no_picture_crosses_between_tasks(owner, grinding, model):
    grinding.ask("Is this fine enough?", image=picture())

    Task(owner).ask("Is this fine enough?")

    assert ["image_url" in call.text for call in model.calls] == [True, False]


def test_a_long_guide_is_cut_to_the_steps_nearby(owner, model):
    steps = [f"Tighten bolt {number}. {'Take care with it. ' * 50}" for number in range(1, 201)]

    Task(owner, steps, step=150).ask("Why so tight?")

    assert len(model.calls[0].text) < 30_000
    assert "bolt 149." in model.calls[0].text
    assert "bolt 151." in model.calls[0].text


def test_an_answer_cut_by_its_length_limit_ends_on_a_sentence(grinding, model):
    model.will(["Use 1.5 cups. Then you sho", {"choices": [{"finish_reason": "length"}]}])

    assert grinding.ask("How much water?") == "Use 1.5 cups."
