import asyncio
import json
import subprocess
import sys

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.helpers import refusal

PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def session(user, work, mode="auto"):
    async def run():
        async with httpx2.AsyncClient(headers=user.headers, trust_env=False, timeout=60) as http:
            transport = streamable_http_client(f"{user.url}/mcp", http_client=http)
            async with Client(transport, mode=mode) as client:
                return await work(client)

    return asyncio.run(run())


def use(user, tool, **arguments):
    result = session(user, lambda client: client.call_tool(f"promptx_{tool}", arguments))
    assert not result.is_error, result.content
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


def error_of(user, tool, **arguments):
    result = session(user, lambda client: client.call_tool(f"promptx_{tool}", arguments))
    assert result.is_error
    return result.content[0].text


def recalled(user, query, **arguments):
    return [item["content"] for item in use(user, "recall", query=query, **arguments)["results"]]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_clients_of_either_protocol_era_are_served(owner, mode):
    async def work(client):
        await client.call_tool("promptx_remember", {"content": "I keep bees"})
        return {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}

    tools = session(owner, work, mode)

    assert list(tools) == ["promptx_action", "promptx_remember", "promptx_recall"]
    assert tools["promptx_remember"]["properties"]["content"]["maxLength"] == 2000
    assert [memory["content"] for memory in owner.all("memories")] == ["I keep bees"]


def test_action_gives_the_prompt_and_what_the_role_knows(owner, roles):
    owner.post("memories", content="Always answer in French")
    owner.post("memories", content="I keep bees")

    by_id, *others = (use(owner, "action", role=name) for name in (roles["coach"], "Coach", "教練"))

    assert others == [by_id, by_id]
    assert by_id["prompt"].startswith("Your role now: Coach.")
    assert by_id["preferences"] == ["Always answer in French"]
    assert by_id["memories"] == ["I keep bees"]


def test_promptx_arguments_are_accepted(owner, roles):
    engram = {"content": "我住在台北", "schema": "住 台北", "strength": 0.7, "type": "ATOMIC"}
    use(owner, "remember", role="coach", engrams=[engram])

    [memory] = owner.all("memories")
    assert (memory["strength"], memory["role_id"]) == (0.7, roles["coach"])
    assert recalled(owner, "Where do I live?", role="coach", mode="creative") == ["我住在台北"]
    assert recalled(owner, None) == ["我住在台北"]


def test_a_private_role_keeps_its_memories(owner, roles):
    owner.patch(f"roles/{roles['coach']}", has_private_memory=True)
    use(owner, "remember", role="coach", content="I fear heights")

    assert recalled(owner, "heights", role="coach") == ["I fear heights"]
    assert recalled(owner, "heights") == use(owner, "action", role="assistant")["memories"] == []


def test_users_never_cross(owner, outsider, assistant_id, roles):
    use(owner, "remember", content="I keep bees", assistant_id=assistant_id)

    assert recalled(outsider, "bees") == []
    assert "ASSISTANT_NOT_FOUND" in error_of(outsider, "recall", assistant_id=assistant_id)
    assert "ROLE_NOT_FOUND" in error_of(outsider, "action", role=roles["coach"])


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("action", {"role": "wizard"}, "coach (Coach)"),
        ("action", {}, "role: Field required"),
        ("remember", {}, "either content or engrams"),
        ("remember", {"content": "a" * 2001}, "at most 2000"),
        ("remember", {"engrams": [{"content": "Tea"}] * 51}, "at most 50"),
        ("remember", {"engrams": [{"content": "Tea", "strength": 2}]}, "engrams.0.strength"),
        ("remember", {"engrams": [{"content": "Tea"}, {"content": "?"}]}, "at least one word"),
        ("recall", {"mode": "wild"}, "focused, balanced, creative"),
        ("recall", {"assistant_id": "\x00"}, "no such assistant"),
        ("forget", {}, "promptx_recall"),
    ],
)
def test_a_mistake_is_explained_and_saves_nothing(owner, tool, arguments, complaint):
    assert complaint in error_of(owner, tool, **arguments)
    assert owner.all("memories") == []


def test_only_a_token_opens_it(owner, client, user):
    client.force_login(user)
    response = client.post("/mcp", PING, "application/json")
    assert refusal(response) == (401, "NOT_AUTHENTICATED")
    assert response["WWW-Authenticate"] == "Bearer"

    wrong = {"Authorization": "Bearer wrong"}
    assert owner.request("POST", f"{owner.url}/mcp", PING, headers=wrong).status_code == 401


def test_the_usual_guards_apply(owner):
    def status(method="POST", body=PING, **headers):
        return owner.request(method, f"{owner.url}/mcp", body, headers=headers).status_code

    assert status() == 200
    assert status(body=["not", "a", "request"]) == 400
    assert status(Host="elsewhere.example") == 400
    assert status(Origin="https://elsewhere.example") == 403
    assert status("GET", None) == 405
    assert status(body=PING | {"padding": "x" * 2**21}) == 413


def test_the_sdk_is_not_loaded_at_start_up():
    script = "import sys, project.asgi, project.urls; sys.exit('mcp' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
