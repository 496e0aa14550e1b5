import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from guides.models import Guide
from guides.tracking import beliefs
from guides.tracking.observing import WINDOW
from tests.guides.conftest import Task
from tests.helpers import refusal


def test_reports_move_the_step_in_any_direction(task):
    reports = [
        "The kettle is on",
        "Milling the beans now",
        "It's in my mug",
        "Grinding the beans again",
    ]

    assert [task.observe(report)["step"] for report in reports] == [1, 2, 5, 2]


def test_order_tells_like_steps_apart(owner):
    steps = ["Sand the door", "Paint a coat", "Fit the hinges", "Paint a coat", "Hang it up"]
    task = Task(owner, steps)

    seen = [task.observe(text)["step"] for text in ("Painting", "Hinges fitted", "Painting")]

    assert seen == [2, 3, 4]


@pytest.mark.parametrize(
    ("name", "reports"),
    [
        ("手沖咖啡", {"正在磨豆子": 2, "滤纸冲湿了": 3}),
        ("手冲咖啡", {"水燒開了": 1, "A hand turns a coffee grinder full of beans.": 2}),
        ("Pour-over coffee", {"我在磨咖啡豆": 2}),
    ],
)
def test_tracking_crosses_scripts_and_languages(owner, name, reports):
    task = Task(owner, Guide.objects.get(name=name, owner=None).steps)

    assert {text: task.observe(text)["step"] for text in reports} == reports


@pytest.mark.parametrize(
    "text",
    [
        "hmm",
        "The cat is asleep",
        "今天天氣真好",
        "I haven't rinsed the filter yet",
        "Is the mug warm?",
    ],
)
def test_a_weak_or_unrelated_observation_moves_nothing(task, text):
    assert task.observe(text)["step"] is None
    task.move(to=2)

    state = task.observe(text)

    assert (state["step"], state["effect"]) == (2, "unmatched")
    assert 0.4 < state["confidence"] < 1


def test_confidence_fades_while_nothing_matches_and_the_window_is_bounded(grinding):
    for number in range(WINDOW + 2):
        state = grinding.observe(f"The football score is {number}")

    assert state["step"] == 2
    assert state["confidence"] < 0.4
    assert len(grinding.state["observations"]) == WINDOW
    assert grinding.observe("I am grinding the beans")["confidence"] > 0.8


def test_saying_the_same_again_does_not_walk_on(owner):
    task = Task(owner, ["Stir the paint", "Stir the paint again", "Stir the paint once more"])

    assert len({task.observe("stirring the paint")["step"] for _ in range(5)}) == 1


def test_words_and_clicks_move_with_certainty(grinding):
    said = ["done", "上一步", "back", "back", "go to step 5", "做好了", "done", "back"]

    states = [grinding.observe(text) for text in said]

    assert [each["step"] for each in states] == [3, 2, 1, 1, 5, 5, 5, 5]
    assert [each["is_finished"] for each in states[4:]] == [False, True, True, False]
    assert {each["confidence"] for each in states} == {1}
    assert grinding.move(to=3)["step"] == 3


def test_a_task_keeps_its_steps_when_the_guide_changes(owner, grinding):
    owner.patch(f"guides/{grinding.guide_id}", steps=["Something else"])
    owner.call("DELETE", f"guides/{grinding.guide_id}")

    assert "Rinse the paper filter." in grinding.ask("What's next?")


def test_bad_requests_name_their_cause(owner, grinding):
    def send(path, **body):
        return refusal(owner.request("POST", path, {"session_id": grinding.id, **body}))

    assert send(f"{grinding.path}/move", to=6) == (400, "STEP_NOT_FOUND")
    assert send(f"guides/{grinding.guide_id}/start", step=6) == (400, "STEP_NOT_FOUND")
    assert send("state/process") == (400, "VALIDATION_ERROR")
    assert send("state/process", text="a\0b") == (400, "VALIDATION_ERROR")
    assert send("state/query", query="x" * 2001) == (400, "VALIDATION_ERROR")
    assert [each["step"] for each in owner.all("state/sessions")] == [2]


def test_a_stranger_finds_nothing(grinding, outsider):
    body = {"session_id": grinding.id, "text": "done", "query": "help", "to": 1}
    paths = ["state/process", "state/query", "state/say", f"{grinding.path}/move"]

    for path in [*paths, f"guides/{grinding.guide_id}/start"]:
        assert outsider.request("POST", path, body).status_code == 404
    assert outsider.request("DELETE", grinding.path).status_code == 404
    assert outsider.all("state/sessions") == []


@given(st.lists(st.tuples(st.integers(1, 400), st.floats(-50, 900)), min_size=1, max_size=200))
def test_a_belief_is_always_a_distribution(steps):
    sizes, log_odds = np.array(steps).T
    first = beliefs.updated(beliefs.expected(sizes, None), log_odds)
    second = beliefs.updated(beliefs.expected(sizes, first), -log_odds)

    for belief in (first, second, beliefs.doubted(sizes, second, len(steps))):
        assert belief.min() >= 0
        assert belief.sum() == pytest.approx(1)
