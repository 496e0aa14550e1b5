from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import Client
from tests.helpers import refusal

CHEF = {"name": "Head Chef", "system_prompt": "You cook."}


@pytest.fixture
def path(assistant_id):
    return f"assistants/{assistant_id}/roles"


def test_only_the_first_assistant_has_the_built_in_roles(owner, roles):
    second = owner.post("assistants", name="Work")

    assert {"coordinator", "assistant", "interviewer", "coach"} <= set(roles)
    [only] = owner.all(f"assistants/{second['id']}/roles")
    assert only["id"] == second["default_role_id"]
    assert (only["slug"], only["is_default"]) == ("coordinator", True)


def test_a_created_role_shapes_the_prompt_and_an_edit_applies_at_once(owner, path, chat, model):
    personality = {"tone": "formal", "verbosity": "concise", "expertise": ["pastry"]}
    role = owner.post(path, **CHEF, personality=personality, example_responses=["Oui."])
    chat.say("switch to the head chef")
    edited = owner.patch(f"roles/{role['id']}", system_prompt="You bake.", tone_style="Brisk")

    chat.say("Hi")

    assert role["id"].startswith("role_")
    assert (role["slug"], edited["personality"]) == ("head-chef", personality)
    for expected in ("You bake.", "formal", "pastry", "Brisk", "Oui."):
        assert expected in model.calls[0].messages[0]["content"]


@pytest.mark.parametrize(
    "fault",
    [
        {"name": "x" * 51},
        {"name": " "},
        {"system_prompt": " \n"},
        {"role_type": "wizard"},
        {"role_type": "\ud800"},
        {"tools": ["\ud800"]},
        {"preferred_flow_mode": "magic"},
        {"personality": {"tone": "rude"}},
        {"capabilities": "cooking"},
        {"capabilities": ["x"] * 101},
        {"example_requests": ["x" * 1001]},
    ],
)
def test_invalid_fields_are_named(owner, path, fault):
    response = owner.request("POST", path, CHEF | fault)

    assert refusal(response) == (400, "VALIDATION_ERROR")
    assert set(response.json()["context"]["fields"]) == set(fault)


def test_names_are_unique_whatever_the_case_or_script(owner, path, roles):
    owner.post(path, **CHEF | {"name": "廚師"})

    for attempt in (
        owner.request("POST", path, CHEF | {"name": " COACH "}),
        owner.request("POST", path, CHEF | {"name": "厨师"}),
        owner.request("POST", path, CHEF | {"name": "教练"}),
        owner.request("PATCH", f"roles/{roles['coach']}", {"name": "Assistant"}),
    ):
        assert refusal(attempt) == (409, "ROLE_NAME_DUPLICATE")


def test_different_names_get_different_slugs(owner, path):
    slugs = [
        owner.post(path, **CHEF | {"name": name})["slug"] for name in ("C", "C++", "?", "Auto")
    ]

    assert slugs == ["c", "c-2", "role", "auto-2"]


def test_the_limit_of_ten_holds_against_simultaneous_requests(owner, path):
    def create(number):
        client = Client(owner.url, owner.token)
        return client.request("POST", path, CHEF | {"name": f"Chef {number}"})

    with ThreadPoolExecutor(8) as pool:
        refused = [response for response in pool.map(create, range(14)) if not response.ok]

    assert [refusal(response) for response in refused] == [(403, "ROLE_LIMIT_EXCEEDED")] * 4


def test_the_default_role_cannot_be_deleted_or_deactivated(owner, roles):
    path = f"roles/{roles['coordinator']}"

    for attempt in (owner.request("DELETE", path), owner.request("PATCH", path, {"is_active": 0})):
        assert refusal(attempt) == (403, "CANNOT_DELETE_DEFAULT_ROLE")


def test_replies_are_counted(owner, chat, roles):
    chat.say("Hi")

    assert owner.call("GET", f"roles/{roles['coordinator']}")["usage_count"] == 1
