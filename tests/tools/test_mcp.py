import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission

from conversations.models import ToolSource
from harness.client import eventually
from harness.instance import free_port
from harness.scripted_model import calls, says
from project.launcher.address import Address

SERVER = [sys.executable, str(Path(__file__).with_name("mcp_server.py"))]
ADD = "/admin/conversations/mcpserver/add/"


@pytest.fixture
def add(admin, roles):
    form = {"name": "demo", "is_enabled": "on", "roles": roles["coach"]}
    return lambda **fields: admin.post(ADD, form | fields, follow=True).text


@pytest.fixture(params=["stdio", "http"])
def transport(request):
    if request.param == "stdio":
        yield {"command": shlex.join(SERVER)}
        return
    address = Address("127.0.0.1", free_port())
    with subprocess.Popen([*SERVER, str(address.port)]) as process:
        eventually(address.answers)
        yield {"base_url": f"{address.url}/mcp"}
        process.terminate()


def result_of(chat, model, name, /, **arguments):
    model.will(says(calls(name, **arguments)))
    chat.say("Hi")
    return model.calls[-1].messages[-1]["content"]


def test_only_the_roles_granted_a_server_can_call_it(add, transport, owner, model, assistant_id):
    assert "Demo: shout, variable" in add(**transport)
    coach = owner.chat(role_id="coach")
    parent = owner.call("GET", coach.path)["role_id"]
    owner.post(f"assistants/{assistant_id}/roles", name="Heir", parent_id=parent)

    assert result_of(coach, model, "demo_shout", text="hi") == "HI"
    assert "no tool called" in result_of(owner.chat(role_id="heir"), model, "demo_shout", text="hi")


def test_a_command_gets_its_own_key_and_none_of_our_secrets(add, owner, model):
    add(command=shlex.join(SERVER), api_key="its-key", key_variable="DEMO_KEY")
    coach = owner.chat(role_id="coach")

    assert result_of(coach, model, "demo_variable", name="DEMO_KEY") == "its-key"
    assert result_of(coach, model, "demo_variable", name="ROLECALL_DATA_DIR").startswith("Error")


def test_a_server_that_is_down_is_reported_and_breaks_no_turn(add, owner, model):
    assert "Demo failed" in add(command="/no/such/program")
    listing = [{"name": "shout", "description": "", "parameters": {}}]
    ToolSource.objects.filter(name="demo").update(listing=listing)

    assert "demo failed" in result_of(owner.chat(role_id="coach"), model, "demo_shout")


def test_with_web_tools_off_no_other_machine_is_asked(add):
    assert "ROLECALL_WEB_TOOLS is off" in add(base_url="https://mcp.invalid/mcp")


def test_staff_who_are_not_superusers_cannot_set_a_command(client, user):
    user.is_staff = True
    user.save()
    user.user_permissions.set(Permission.objects.all())
    client.force_login(user)

    assert client.get(ADD).status_code == 403


def test_an_admin_turns_a_tool_off(admin, chat, model):
    path = f"/admin/conversations/toolsetting/{ToolSource.objects.get(name='recall').pk}/change/"
    assert "Recall" in admin.get("/admin/conversations/toolsetting/").text

    admin.post(path, {})
    chat.say("Hi")

    assert model.calls[0].tools == {"date_time", "calculate"}


def test_roles_to_grant_are_told_apart_by_their_owner(admin, user):
    lookup = {"app_label": "conversations", "model_name": "toolsource", "field_name": "roles"}

    def found(term):
        results = admin.get("/admin/autocomplete/", lookup | {"term": term}).json()["results"]
        return [result["text"] for result in results]

    assert found(f"coach {user.username}") == [f"Coach · RoleCall ({user.username})"]
    assert found("structured") == ["Structured interview · catalogue"]
