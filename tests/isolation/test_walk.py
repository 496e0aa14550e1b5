"""Everyone tries every route, socket and MCP tool with one user's ids.

A route that is not named here must be private: closed to the anonymous, and absent for strangers.
"""

import json
import re

import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from conversations.urls import websocket_urlpatterns
from memory.mcp.tools import TOOLS
from tests.isolation.people import CSRF_TOKEN
from tests.isolation.routes import Route, every_route, operations, views_in

PUBLIC = re.compile(
    r"accounts/(login|logout|inactive|signup|oidc/(login|callback))/|join/|welcome/|setup/"
    r"|api/(schema|docs|account/join)$|\^v1|favicon|healthz|livez"
)
SHARED_WITH_TEAM = re.compile(r"(api|talent)/(pools|candidates|shortlists)/<")
# Refused for who is asking, before any id is looked at.
FOR_ADMINS = re.compile(r"api/account/invitations")
# It would sign the walker out.
SIGNS_OUT = {
    Route("POST", "accounts/logout/"),
    *(Route(m, "admin/logout/") for m in ("GET", "POST")),
}
TAKES_OTHERS_ALONG = {
    *("DELETE /api/conversations/<slug:id>", "DELETE /api/pools/<slug:id>"),
    "DELETE /api/assistants/<slug:id>",
}
# Which of a user's ids goes in each field of a query or a body.
FIELDS = {
    **dict.fromkeys(["assistant", "assistant_id"], "assistants"),
    **dict.fromkeys(["candidate_id", "candidate_ids", "compare"], "candidates"),
    **dict.fromkeys(["component_ids", "parent", "parent_id", "role_id", "role_ids"], "roles"),
    **dict.fromkeys(["conversation_id", "current"], "conversations"),
    **dict.fromkeys(["copy", "guide_id"], "guides"),
    **dict.fromkeys(["message", "message_id"], "messages"),
    "attachment_ids": "attachments",
    "material_id": "shortlists",
    "pool_id": "pools",
    "session_id": "session",
}
# By the end of the path, for the views that read their body before they look the id up.
BODIES = {"interject": {"content": "Why?"}, "move": {"to": 1}, "shortlists": {"name": "Best"}}
# An id here narrows or is ignored, or is the client's to choose among its user's own.
LENIENT = {
    *("GET /api/memories role_id", "POST /api/search session_id"),
    *("PATCH /api/conversations/{id} assistant_id", "PATCH /api/memories/{id} assistant_id"),
}
POLICY = {"default-src 'self'", "base-uri 'none'", "frame-ancestors 'none'", "object-src 'none'"}


def as_fields(ids, names=FIELDS):
    return {
        name: [ids[FIELDS[name]]] if name.endswith("s") else ids[FIELDS[name]] for name in names
    }


def answers(visitor, headers, routes, ids):
    """With the ids in the path alone, and then in the query and the body of the other routes."""
    for route in routes:
        fields = {} if route.has_ids or route.is_admin else as_fields(ids)
        fields |= BODIES.get(route.pattern.rpartition("/")[2], {})
        body = "body" if route.pattern.startswith(("api/", "v1/", "mcp")) else "data"
        options = {"params": fields} if route.method == "GET" else {body: fields}
        yield route, visitor.visit(route.method, route.path(ids), headers, **options)


def is_turned_away(response):
    return response.status_code == 401 or "/login/" in response.headers.get("Location", "")


def faults_in(response, marker, *shared):
    if response.status_code >= 500:
        yield "fails"
    if marker.lower() in re.sub("|".join(shared), "", response.shown).lower():
        yield "leaks"
    if any(name.lower().startswith("access-control-") for name in response.headers):
        yield "allows other origins"
    policy = response.headers.get("Content-Security-Policy", "")
    loose = {rule for rule in policy.split("; ") if re.search(r"unsafe|\*|http", rule)}
    # Swagger UI styles its elements itself.
    if response.request.path_url.startswith("/api/docs"):
        loose.discard("style-src 'self' 'unsafe-inline'")
    if loose or not set(policy.split("; ")) >= POLICY:
        yield "has a loose policy"


def stranger_is_refused(route, response):
    if route.is_admin:
        return is_turned_away(response) or response.status_code == 403
    if FOR_ADMINS.match(route.pattern):
        return response.status_code == 403
    return not route.has_ids or response.status_code in (404, 405)


def test_every_route_keeps_a_users_things_from_everyone_else(person, visitor):
    teammate, outsider, admin = person(), person(), person(admin=True)
    owner = person().fill(teammate)
    marker, found = owner.marker, []
    routes = [route for route in every_route() if route not in SIGNS_OUT]
    public = [route for route in routes if PUBLIC.match(route.pattern)]
    routes = [route for route in routes if route not in public]
    site = [route for route in routes if not route.is_admin]
    # The outsider alone tries the writes that have no id in their path.
    site = [route for route in site if route.has_ids or route.method == "GET"]
    shared = [route for route in site if SHARED_WITH_TEAM.match(route.pattern)]
    pool = (f"Al {marker}", f"{marker} list")

    def walk(name, headers, routes, is_right, *visible):
        for route, response in answers(visitor, headers, routes, owner.ids):
            faults = [*faults_in(response, marker, *visible)]
            if faults or not is_right(route, response):
                found.append(f"{name}: {route} {response.status_code} {faults}")

    def is_closed(route, response):
        return route in public or is_turned_away(response)

    def is_absent_for_admin(route, response):
        is_theirs = route.is_admin or FOR_ADMINS.match(route.pattern)
        return is_theirs or stranger_is_refused(route, response)

    def is_present(route, response):
        return not route.has_ids or response.status_code != 404

    before = owner.rows()
    nobody = {"Cookie": outsider.cookie.partition("; ")[2], "X-CSRFToken": CSRF_TOKEN}
    # One check guards each of the admin's pages whatever the method, so these two share them out.
    reading = [route for route in routes if not route.is_admin or route.method == "GET"]
    walk("anonymous", nobody, public + reading, is_closed)
    writing = [route for route in routes if not route.is_admin or route.method == "POST"]
    walk("outsider", outsider.headers, writing, stranger_is_refused)
    private = [route for route in site if route not in shared]
    walk("teammate", teammate.headers, private, stranger_is_refused, *pool)
    # Admins manage accounts, invitations, roles and pools, so here they only look.
    managing = [route for route in routes if route.is_admin or FOR_ADMINS.match(route.pattern)]
    walk("admin", admin.headers, [r for r in site if r not in managing], is_absent_for_admin)
    looking = [route for route in managing if route.method == "GET"]
    walk("admin", admin.headers, looking, is_absent_for_admin, f"{marker} role")
    assert owner.rows() == before

    walk("teammate", teammate.headers, [r for r in shared if r.method == "GET"], is_present, *pool)
    # That the owner finds them shows that the ids were real. Wholes are deleted after parts.
    own = [route for route in site if route.has_ids]
    own.sort(key=lambda route: str(route) in TAKES_OTHERS_ALONG)
    walk("owner", owner.headers, own, is_present, f"(?i:{marker})")
    assert not found, "\n".join(found)


def test_nobody_can_put_anothers_id_in_a_request_of_their_own(person, visitor, model):
    owner, outsider = person().fill(person()), person().fill(person())
    before, found = owner.rows(), []
    model.reset()

    for route, query, shape in operations():
        valid = {
            name: as_fields(outsider.ids, [name])[name] if name in FIELDS else "Java"
            for name in shape.get("required", [])
        }
        for name in [*query, *shape.get("properties", ())]:
            if not name.endswith(("_id", "_ids")) or name == "provider_id":
                continue
            ids = owner.ids | ({"session": owner.ids["tasks"]} if "state" in route.pattern else {})
            theirs = as_fields(ids, [name])
            options = {"params": theirs} if name in query else {"body": valid | theirs}
            path = route.path(outsider.ids)
            response = visitor.visit(route.method, path, outsider.headers, **options)
            is_refused = response.status_code in (400, 403, 404) or f"{route} {name}" in LENIENT
            if not is_refused or owner.marker in response.shown:
                found.append(f"{route} {name} {response.status_code}")

    assert not found, "\n".join(found)
    assert owner.rows() == before
    assert not any(owner.marker in call.text for call in model.calls + model.structured_calls)


def test_every_socket_and_tool_serves_only_the_owner(person, visitor, server_url):
    teammate, outsider, admin = person(), person(), person(admin=True)
    owner = person().fill(teammate)
    strangers = [teammate.headers, outsider.headers, admin.headers]
    own = owner.headers
    *sockets, (rest, _refusal) = views_in(websocket_urlpatterns)
    before = owner.rows()

    def open_socket(pattern, headers):
        url = server_url.replace("http", "ws") + Route("GET", pattern).path(owner.ids)
        with connect(url, additional_headers=headers, proxy=None) as socket:
            assert socket.ping().wait(10)

    def call(tool, headers, **ids):
        arguments = {"role": "coach", "content": "I keep wasps.", "query": "bees", **ids}
        params = {"name": tool, "arguments": arguments}
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return visitor.visit("POST", "/mcp", headers | {"Accept": "application/json"}, body=body)

    assert rest == ""
    for pattern, _consumer in sockets:
        open_socket(pattern, own)
        for headers in [*strangers, {"Cookie": outsider.cookie}, {}]:
            with pytest.raises(InvalidStatus, match="403"):
                open_socket(pattern, headers)
    named = [{"assistant_id": owner.ids["assistants"]}, {"role": owner.ids["roles"]}]
    for tool in TOOLS:
        assert {name for name in TOOLS[tool].arguments.model_fields if "_id" in name} == {
            "assistant_id"
        }
        assert call(tool, {"Cookie": owner.cookie}).status_code == 401
        for headers in strangers:
            assert owner.marker not in call(tool, headers).shown
            for ids in named:
                assert "_NOT_FOUND" in call(tool, headers, **ids).shown
    assert owner.rows() == before
    for tool in TOOLS:
        result = json.loads(call(tool, own, **named[0] | named[1]).shown)["result"]
        assert not result.get("isError")
