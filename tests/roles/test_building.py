"""Inheritance, composition, versions, the catalogue, and a model for each role."""

import pytest
from django.contrib.admin.utils import quote

from core.accounts.actions import issue_token
from harness.client import Client
from inference.models import Provider
from roles import actions, rules
from roles.models import Role
from tests.conftest import make_user
from tests.helpers import refusal


@pytest.fixture
def create(owner, assistant_id):
    return lambda name, **fields: owner.post(
        f"assistants/{assistant_id}/roles", name=name, **fields
    )


@pytest.fixture
def keeper(server_url):
    yield Client(server_url, issue_token(make_user(admin=True)))
    for role in Role.objects.filter(assistant=None, is_builtin=False):
        actions.delete_role(role)


def prompt_of(client, role):
    return client.call("GET", f"roles/{role['id']}/preview")["prompt"]


def test_a_role_builds_on_its_parent_and_components_once_each(owner, create, model):
    base = create("Base", system_prompt="BASE", personality={"tone": "formal"})
    left = create("Left", system_prompt="LEFT", parent_id=base["id"], welcome_message="Hello!")
    right = create("Right", system_prompt="RIGHT", parent_id=base["id"], tone_style="Dry")
    both = create("Both", component_ids=[left["id"], right["id"]])
    chat = owner.chat(role_id="both")
    owner.patch(f"roles/{base['id']}", system_prompt="NEW")

    chat.say("Hi")

    prompt = model.calls[0].messages[0]["content"]
    assert prompt.startswith(f"{prompt_of(owner, both)}\n\nToday is ")
    assert "NEW\n\nLEFT\n\nRIGHT\n\nYour tone is formal. Your style: Dry" in prompt
    assert chat.messages()[0]["content"] == "Hello!"


def test_cycles_are_refused(owner, create):
    first = create("First", system_prompt="1")
    second = create("Second", parent_id=first["id"])

    for change in ({"parent_id": first["id"]}, {"component_ids": [second["id"]]}):
        assert refusal(owner.request("PATCH", f"roles/{first['id']}", change)) == (
            400,
            "ROLE_CYCLE",
        )


def test_nobody_builds_on_a_strangers_role(outsider, roles):
    path = f"assistants/{outsider.all('assistants')[0]['id']}/roles"

    for base in ({"parent_id": roles["coach"]}, {"component_ids": [roles["coach"]]}):
        assert refusal(outsider.request("POST", path, {"name": "Spy", **base}))[0] == 404


def test_deleting_a_parent_leaves_its_child_as_it_was(owner, create):
    parent = create("Parent", system_prompt="Be kind.", personality={"tone": "formal"})
    child = create("Child", system_prompt="Be brief.", parent_id=parent["id"])
    before = prompt_of(owner, child)

    owner.call("DELETE", f"roles/{parent['id']}")

    assert prompt_of(owner, child) == before


def test_versions_can_be_compared_and_restored_and_replies_record_theirs(owner, create):
    path = f"roles/{create('Poet', system_prompt='Rhyme.')['id']}"
    chat = owner.chat(role_id="poet")
    owner.patch(path, system_prompt="Do not rhyme.")
    assert owner.patch(path, system_prompt="Do not rhyme.")["version"] == 2
    chat.say("Hi")

    restored = owner.post(f"{path}/versions/1/restore")

    diff = owner.call("GET", f"{path}/versions/2/diff")["diff"]
    assert "-system_prompt: Rhyme.\n+system_prompt: Do not rhyme." in diff
    assert owner.call("GET", f"{path}/versions/3/diff?against=1")["diff"] == ""
    assert (restored["version"], restored["system_prompt"]) == (3, "Rhyme.")
    assert [message["role_version"] for message in chat.messages()] == [1, 2, 2]
    assert refusal(owner.request("POST", f"{path}/versions/9/restore"))[0] == 404


def test_a_role_can_have_a_model_of_its_own(owner, create, model):
    Provider.objects.create(name="Big", base_url=model.url, model="big", is_default=False)
    create("Thinker", system_prompt="Think.", model="Big")

    owner.chat(role_id="thinker").say("Hi")
    owner.chat().say("Hi")

    assert [call.body["model"] for call in model.calls] == ["big", "scripted"]


def test_a_catalogue_role_is_shared_and_stays_the_admins(
    keeper, owner, assistant_id, create, model
):
    shared = keeper.post("catalogue", name="Lawyer", system_prompt="Old advice.")
    adoption = f"assistants/{assistant_id}/catalogue/{shared['id']}"
    child = create("My lawyer", parent_id=shared["id"])
    owner.call("PUT", adoption)
    chat = owner.chat(role_id="lawyer")

    keeper.patch(f"roles/{shared['id']}", system_prompt="New advice.")
    chat.say("Hi")

    assert "New advice." in model.calls[0].text
    assert "New advice." in prompt_of(owner, child)
    for attempt in (("PATCH", f"roles/{shared['id']}", {}), ("DELETE", f"roles/{shared['id']}")):
        assert refusal(owner.request(*attempt)) == (403, "PERMISSION_DENIED")
    assert refusal(owner.request("POST", "catalogue", {"name": "Mine"}))[0] == 403
    owner.call("DELETE", adoption)
    assert chat.say("Hi")["role_slug"] == "coordinator"


def test_the_catalogue_has_a_limit(keeper, monkeypatch):
    monkeypatch.setattr(rules, "MAX_CATALOGUE_ROLES", 1)
    keeper.post("catalogue", name="One", system_prompt="1")

    second = keeper.request("POST", "catalogue", {"name": "Two", "system_prompt": "2"})

    assert refusal(second) == (403, "ROLE_LIMIT_EXCEEDED")


def test_the_admin_keeps_the_catalogue_and_restores_versions(keeper, admin):
    form = {"name": "Vet", "system_prompt": "First", "role_type": "custom", "is_active": "on"}
    admin.post("/admin/roles/sharedrole/add/", form)
    role = Role.objects.get(assistant=None, name="Vet")
    admin.post(
        f"/admin/roles/sharedrole/{quote(role.pk)}/change/", form | {"system_prompt": "Second"}
    )
    latest, first = role.versions.all()

    assert (
        "+system_prompt: Second" in admin.get(f"/admin/roles/roleversion/{latest.pk}/change/").text
    )
    admin.post("/admin/roles/roleversion/", {"action": "restore", "_selected_action": first.pk})
    role.refresh_from_db()
    assert (role.version, role.system_prompt) == (3, "First")
