"""What is timed. Each action fails if it is refused, so that no error passes for a quick answer."""

import json
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.first_token import remark
from benchmarks.timing.site import NAME, TURNS, Site
from harness.client import Client, Json, frames, until

Action = Callable[[Site], object]

PAGES = """
    / /c/{chat} /conversations /conversations/archived /conversations/search?q=sister /account
    /roles /roles/new /roles/{role} /roles/{role}/versions
    /memories /memories?search=wedding /memories/network /memories/settings
    /talent /talent?session_id={search} /talent/import /talent/pools/{pool}
    /talent/candidates/{candidate} /talent/shortlists/{shortlist}
    /guides /guides/{guide} /tasks/{task} /roundtables /roundtables/{table}
"""
READS = """
    /api/conversations /api/conversations/{chat}/messages /api/conversations/{chat}/export
    /api/conversations/search?q=sister /api/assistants/{assistant}/roles /api/usage /api/usage/all
    /api/memories /api/memories/network /api/pools /api/pools/{pool}/candidates
    /api/session/{search} /api/guides /api/state/sessions /api/roundtables /api/roundtables/{table}
    /api/schema /v1/models /healthz /metrics
"""
POSTS: dict[str, Json] = {
    "/api/assistants/{assistant}/select-role": {"text": "Help me to prepare for an interview"},
    "/api/memories/recall": {"query": "Who is getting married?"},
    "/api/search": {"query": "Python engineers with at least 5 years of experience"},
    "/api/state/process": {"session_id": "{task}", "text": "I am grinding the beans"},
    "/api/state/query": {"session_id": "{task}", "query": "What is next?"},
    "/api/guides/{guide}/start": {},
    "/api/guides": {"name": "Tea", "steps": [{"description": "Boil the water."}]},
    "/api/roundtables/plan": {"topic": "Remote work", "role_ids": ["coach", "assistant"]},
    "/api/conversations": {},
}


def send(client: Client, method: str, path: str, body: Json | None = None) -> Any:
    response = client.request(method, client.url + path, body)
    if not response.ok or response.history:
        raise RuntimeError(f"{method} {path}: {response.status_code} {response.text[:500]}")
    return response


def visit(path: str, site: Site) -> None:
    send(site.browser, "GET", path.format(**site.ids))


def read(path: str, site: Site) -> None:
    send(site.user, "GET", path.format(**site.ids))


def post(path: str, body: Json, site: Site) -> Any:
    filled = {k: v.format(**site.ids) if isinstance(v, str) else v for k, v in body.items()}
    return send(site.user, "POST", path.format(**site.ids), filled)


def edit_role(site: Site) -> None:
    site.user.patch(f"roles/{site.ids['role']}", system_prompt=remark())


def save_and_delete_memory(site: Site) -> None:
    saved = site.user.post("memories", content=f"My locker is number {secrets.randbelow(10**6)}")
    site.user.call("DELETE", f"memories/{saved['id']}")


def delete_spare(path: str, site: Site) -> None:
    site.user.call("DELETE", f"{path}/{site.spares[path].pop()}")


def connect(site: Site) -> None:
    with site.chat.socket():
        pass


def replay(site: Site) -> None:
    with site.chat.socket("after=0") as socket:
        for _ in range(TURNS):
            until("done", frames(socket))


def complete(length: int, site: Site) -> None:
    """With a history that the server has not seen before."""
    senders = ["user", "assistant"] * (length // 2) + ["user"]
    messages = [{"role": sender, "content": remark()} for sender in senders]
    post("/v1/chat/completions", {"model": "auto", "messages": messages}, site)


def call_tool(name: str, arguments: Json, site: Site) -> None:
    call = {"method": "tools/call", "params": {"name": name, "arguments": arguments}}
    accepted = {"Accept": "application/json, text/event-stream"}
    body = {"jsonrpc": "2.0", "id": 1, **call}
    answer = site.user.call("POST", f"{site.user.url}/mcp", body, headers=accepted)
    if answer["result"].get("isError"):
        raise RuntimeError(json.dumps(answer))


def command(*arguments: str, site: Site) -> None:
    if (result := site.instance.run(*arguments)).returncode:
        raise RuntimeError(result.stderr)


def back_up(site: Site) -> None:
    command("backup", str(site.instance.data_dir.with_name("backup.zip")), site=site)


def restore(site: Site) -> None:
    """Into an empty data folder, whose database it has to create first."""
    beside = site.instance.data_dir.with_name
    empty = {"ROLECALL_DATA_DIR": str(beside("restored"))}
    site.instance.run("restore", str(beside("backup.zip")), **empty).check_returncode()


def everyday(admin_lists: list[str]) -> dict[str, Action]:
    """None of these needs to read all the data."""
    return {
        **{f"Page {path}": partial(visit, path) for path in PAGES.split()},
        **{f"Page {path}": partial(visit, path) for path in ["/admin/", *admin_lists]},
        **{f"GET {path}": partial(read, path) for path in READS.split()},
        "Websocket, connect": connect,
        "Websocket, replay 20 messages": replay,
        "MCP promptx_action": partial(call_tool, "promptx_action", {"role": "coach"}),
        "MCP promptx_recall": partial(call_tool, "promptx_recall", {"query": "a wedding"}),
        "MCP promptx_remember": partial(call_tool, "promptx_remember", {"content": "I keep bees"}),
        "DELETE /api/conversations/{id}": partial(delete_spare, "conversations"),
        "DELETE /api/candidates/{id}": partial(delete_spare, "candidates"),
        **{f"POST {path}": partial(post, path, body) for path, body in POSTS.items()},
        "POST, then DELETE, a memory": save_and_delete_memory,
        "/v1 completion after 20 messages": partial(complete, 20),
        "/v1 completion after 200 messages": partial(complete, 200),
        "PATCH /api/roles/{role}": edit_role,
    }


# In this order, once each.
WHOLESALE: dict[str, Action] = {
    "rolecall adduser": lambda site: command("adduser", "heir", "--admin", site=site),
    "GET /api/memories/export": partial(read, "/api/memories/export"),
    "GET /api/account/export": partial(read, "/api/account/export"),
    "rolecall backup": back_up,
    "rolecall restore": restore,
    "POST /api/account/delete": partial(post, "/api/account/delete", {"confirmation": NAME}),
}
