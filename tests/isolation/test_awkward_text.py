"""NUL and half a surrogate pair, which Postgres and UTF-8 refuse, in every part of a request.

The fields of the API's JSON are tried with them in tests/api/test_schema.py.
"""

import json
import re
from urllib.parse import quote

import pytest
from websockets import InvalidStatus

from harness.client import Chat, Client, frames
from memory.mcp.tools import TOOLS
from tests.api.test_schema import IS_DEEP
from tests.isolation.routes import PARAMETER, every_route, operations
from tests.isolation.test_walk import FIELDS, SIGNS_OUT

AWKWARD = ("a\0", "a\ud800")
ENCODED = "a%00%ED%A0%80"
FORM = "application/x-www-form-urlencoded"
# What pages read but no form of theirs shows.
PAGE_QUERY = [*FIELDS, "page", "q", "keyword", "term", "next"]
ADMIN_QUERY = ["q", "_changelist_filters"]
FIELD_NAME = re.compile(r'<(?:input|select|textarea)[^>]* name="(\w+)"')
# Left to a deep run: slow pages that are Django's own, and read only through its forms.
STOCK = re.compile(r"admin/.*/(add/|history/|delete/|<path:object_id>/)$|api/schema")
HEADERS = ["Accept", "Accept-Language", "Authorization", "Content-Type", "Cookie", "Host"]
HEADERS += ["Idempotency-Key", "Last-Event-ID", "Origin", "Prefer", "Referer", "X-CSRFToken"]


def is_skipped(route):
    is_admin_form = route.pattern.endswith("/change/") and route.method == "POST"
    return not IS_DEEP and (is_admin_form or STOCK.search(route.pattern))


def filled(names, value):
    return "&".join(f"{name}={value}" for name in names if name != "csrfmiddlewaretoken")


def test_no_path_query_form_or_key_makes_a_route_fail(person, visitor):
    admin = person(admin=True).fill(person())
    failures, forms = [], {}
    queries = {route.path(admin.ids): query for route, query, _ in operations() if query}

    def attempt(route, path, kind="application/json", **options):
        headers = admin.headers | {"Content-Type": kind}
        response = visitor.visit(route.method, path, headers, **options)
        if response.status_code >= 500:
            failures.append(f"{route.method} {path[:80]} {kind} {options!a:.80}")
        return response

    for route in every_route():
        path = route.path(admin.ids)
        if route in SIGNS_OUT or route.method == "DELETE" or is_skipped(route):
            continue
        if route.method == "GET":
            if route.has_ids:
                attempt(route, PARAMETER.sub(ENCODED, route.template))
            if route.has_ids and route.is_admin and not IS_DEEP:
                continue
            names = queries.get(path, PAGE_QUERY) if not route.is_admin else ADMIN_QUERY
            page = attempt(route, f"{path}?{filled(names, ENCODED)}")
            forms[path] = FIELD_NAME.findall(page.shown)
        elif path.startswith(("/api/", "/v1/", "/mcp")):
            attempt(route, path, body={key: {key: [key]} for key in AWKWARD})
        else:
            names = {*forms.get(path, ()), "name", "language", "time_zone", "_selected_action"}
            data = f"{filled(names - {'action'}, ENCODED)}&action=delete_selected&index=0"
            attempt(route, path, FORM, data=data)

    assert not failures, "\n".join(failures)


@pytest.mark.parametrize("charset", ["utf-7", "hex"])
def test_no_character_set_makes_a_form_or_an_upload_fail(person, visitor, charset):
    text = "+2AA-\\ud800\0"
    parts = [
        f"name=\"file\"; filename*={charset}''{quote(text)}\r\n\r\nname\nAl",
        f'name="pool_id"\r\n\r\n{text}',
        f'name="name"\r\n\r\n{text}',
    ]
    body = "".join(f"--x\r\nContent-Disposition: form-data; {part}\r\n" for part in parts) + "--x--"
    headers = person().headers
    paths = ["attachments", "candidates/import", "guides/import", "memories/import"]

    for kind in ("", f"; charset={charset}"):
        headers["Content-Type"] = f"multipart/form-data; boundary=x{kind}"
        for path in ["/account/tokens", "/roles/new", *(f"/api/{path}" for path in paths)]:
            response = visitor.visit("POST", f"{path}?a={quote(text)}", headers, data=body)
            assert response.status_code < 500, (path, kind)


def test_no_header_makes_a_request_fail(person, visitor):
    owner = person()
    chat = owner.api.chat()
    # HTTP has no way to send a NUL in a header, but a cookie can spell one.
    cookies = [f'rolecall_{name}="aaaaaaaa\\000"' for name in ("session", "zone")]
    cases = [{name: "\xed\xa0\x80"} for name in HEADERS] + [{"Cookie": each} for each in cookies]

    for case in cases:
        for method, path in [
            ("GET", "/"),
            ("POST", "/mcp"),
            ("POST", f"/api/{chat.path}/messages"),
        ]:
            response = visitor.visit(method, path, owner.headers | case, body={"content": "Hi"})
            assert response.status_code < 500, (path, case)
    with pytest.raises(InvalidStatus, match="403"):
        Chat(Client(chat.client.url), chat.id).socket(Cookie=cookies[0])
    for query in ("after=%00", "after=\\xed"):
        with pytest.raises(InvalidStatus, match="403"):
            chat.socket(query)


@pytest.mark.parametrize("text", AWKWARD, ids=ascii)
def test_no_frame_or_tool_argument_causes_a_failure(chat, owner, model, visitor, text):
    names = ["type", "content", "message_id", "role_id", "idempotency_key", "attachment_ids", text]
    reply = chat.say("Hi")
    with chat.socket() as socket:
        for kind in ("message", "retry", "edit", "regenerate", "show"):
            for name in names:
                value = [text] if name.endswith("_ids") else text
                frame = {"type": kind, "content": "Hi", "message_id": reply["id"], name: value}
                socket.send(json.dumps(frame))
        socket.send("[]")
        for event in frames(socket):
            assert event.get("error_type") != "INTERNAL_ERROR"
            if event.get("error_message") == "Send a JSON object.":
                break
    for tool in TOOLS:
        valid = {"role": "coach", "content": "I row."}
        calls = [(tool, valid | {name: text}) for name in TOOLS[tool].arguments.model_fields]
        for name, arguments in [*calls, (text, {}), (tool, {text: text})]:
            params = {"name": name, "arguments": arguments}
            body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
            headers = owner.headers | {"Accept": "application/json"}
            response = visitor.visit("POST", "/mcp", headers, body=body)
            assert response.status_code < 500
            assert "INTERNAL_ERROR" not in response.shown
