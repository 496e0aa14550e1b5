import pytest

from harness.scripted_model import says
from tests.helpers import refusal

SPEAK = {"id": "a", "prompt": "Speak."}


@pytest.fixture
def interview(owner, assistant_id):
    [role] = [role for role in owner.all("catalogue") if role["slug"] == "structured-interview"]
    owner.call("PUT", f"assistants/{assistant_id}/catalogue/{role['id']}")
    return owner.chat(role_id=role["id"])


def stages(reply):
    return [step["name"] for step in reply["steps"]]


def test_the_structured_interview_from_first_question_to_scorecard(interview, model):
    verdicts = iter(
        ["NEXT: position", "Vague: 2.\nNEXT: follow_up", "Better: 4. **NEXT:** question"]
    )
    model.otherwise = lambda call: says(
        next(verdicts, "No verdict") if "NEXT" in call.messages[-1]["content"] else "Spoken."
    )

    replies = [interview.say(f"Answer {number}") for number in range(8)]
    replies.append(interview.say("Let's go again"))

    assert list(map(stages, replies)) == [
        ["begin", "position"],
        ["question"],
        ["assess", "follow_up"],
        ["reassess", "question"],
        ["assess", "question"],
        ["assess", "question"],
        ["assess", "scorecard"],
        [],
        ["begin", "question"],
    ]
    assert {reply["content"] for reply in replies} == {"Spoken."}
    assert "- Vague: 2.\n- Better: 4." in model.calls[-4].messages[-1]["content"]
    assert "Vague" not in model.calls[-1].text


def test_a_turn_that_fails_moves_nothing_on(interview, model):
    interview.say("Engineer")
    model.will(says("NEXT: follow_up"), ["Cut o"])

    assert interview.say("My answer")["status"] == "interrupted"
    assert stages(interview.client.post(f"{interview.path}/retry"))[0] == "assess"


def test_wrong_role_takes_back_the_stage(interview):
    role_id = interview.say("Engineer")["role_id"]
    interview.client.post(f"{interview.path}/retry", role_id="coach")
    interview.client.patch(interview.path, role_id=role_id)

    assert stages(interview.say("Engineer"))[0] == "begin"


def test_a_loop_that_never_waits_is_capped(owner, assistant_id):
    role = {"name": "Loop", "system_prompt": "x", "preferred_flow_mode": "langgraph"}
    owner.post(f"assistants/{assistant_id}/roles", **role, stages=[SPEAK | {"next": "a"}])

    assert owner.chat(role_id="loop").say("Hi")["error"]["error_type"] == "STEP_LIMIT_REACHED"


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        ({"a": 1}, "Expected a list"),
        ([SPEAK, SPEAK], "Two stages"),
        ([SPEAK | {"next": "b"}], "no stage called “b”"),
        ([SPEAK | {"nxet": "a"}], "nxet: Unknown field"),
        ([SPEAK | {"id": "__end__"}], "id:"),
        ([SPEAK | {"max_visits": 2}], "go together"),
        ([SPEAK | {"branches": [{"to": "a", "when": "always"}]}], "must speak"),
    ],
)
def test_a_faulty_graph_is_refused_by_name(owner, roles, graph, cause):
    response = owner.request("PATCH", f"roles/{roles['coach']}", {"stages": graph})

    assert refusal(response) == (400, "VALIDATION_ERROR")
    assert cause in response.json()["error_message"]
