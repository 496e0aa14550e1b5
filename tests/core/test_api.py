from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client as Browser

from harness.client import Client
from tests.helpers import refusal

JSON = {"Content-Type": "application/json"}
ROLE_PARTS = ("export", "preview", "versions", "versions/1/diff")


@pytest.fixture
def owned_routes(owner, chat, assistant_id, roles):
    memory = owner.post("memories", content="My dog is called Biscuit")["id"]
    chat.say("What is my dog called?")
    elsewhere = {"assistant_id": assistant_id, "content": "x", "query": "dog"}
    return [
        *((method, chat.path, {}) for method in ("GET", "PATCH", "DELETE")),
        *(("GET", f"{chat.path}/{part}", None) for part in ("messages", "events", "transitions")),
        *(("POST", f"{chat.path}/{part}", elsewhere) for part in ("messages", "retry", "stop")),
        *((method, f"assistants/{assistant_id}", {}) for method in ("GET", "PATCH")),
        *((method, f"assistants/{assistant_id}/roles", {}) for method in ("GET", "POST")),
        *((method, f"roles/{roles['coach']}", {}) for method in ("GET", "PATCH", "DELETE")),
        *(("GET", f"roles/{roles['coach']}/{part}", None) for part in ROLE_PARTS),
        ("POST", f"roles/{roles['coach']}/versions/1/restore", None),
        *(("POST", f"assistants/{assistant_id}/{p}", {}) for p in ("select-role", "roles/import")),
        ("PUT", f"assistants/{assistant_id}/catalogue/{owner.all('catalogue')[0]['id']}", None),
        *((method, f"memories/{memory}", None) for method in ("GET", "DELETE")),
        *(("POST", path, elsewhere) for path in ("conversations", "memories", "memories/recall")),
        ("GET", f"memories?assistant_id={assistant_id}", None),
        ("POST", "conversations", {"role_id": roles["coach"]}),
        ("POST", "memories", {"content": "x", "role_id": roles["coach"]}),
    ]


def test_a_second_account_sees_none_of_it(owned_routes, outsider, model):
    assert {refusal(outsider.request(*route))[0] for route in owned_routes} == {404}
    assert outsider.all("conversations") == outsider.all("memories") == []

    outsider.chat().say("What is my dog called?")
    assert "Biscuit" not in model.calls[-1].text


def test_nothing_is_served_without_signing_in(owned_routes, server_url):
    answers = {refusal(Client(server_url).request(*route)) for route in owned_routes}

    assert answers == {(401, "NOT_AUTHENTICATED")}


def test_pages_are_as_private_as_the_api(chat, roles, admin, client):
    chat.say("Hi")

    role = f"/roles/{roles['coach']}"

    for path in (f"/c/{chat.id}", f"/c/{chat.id}/before/9", role, f"{role}/versions"):
        assert admin.get(path).status_code == 404
        assert client.get(path).url.startswith("/accounts/login/")


def test_the_cookie_needs_a_csrf_token(user):
    browser = Browser(enforce_csrf_checks=True)
    browser.force_login(user)

    assert browser.post("/api/conversations", {}, "application/json").status_code == 403


@pytest.mark.parametrize(
    ("method", "path", "options", "expected"),
    [
        ("GET", "nowhere", {}, (404, "NOT_FOUND")),
        ("GET", "conversations/a%00b", {}, (404, "NOT_FOUND")),
        ("GET", "conversations?cursor=cD14", {}, (400, "VALIDATION_ERROR")),
        ("PUT", "conversations", {}, (405, "METHOD_NOT_ALLOWED")),
        ("POST", "memories", {"data": {"content": "x"}}, (415, "UNSUPPORTED_MEDIA_TYPE")),
        ("POST", "memories", {"data": "{", "headers": JSON}, (400, "VALIDATION_ERROR")),
        ("POST", "memories", {"data": "[" * 9999, "headers": JSON}, (400, "VALIDATION_ERROR")),
        ("POST", "memories", {"data": " " * 3_000_000}, (413, "REQUEST_TOO_LARGE")),
        ("GET", "memories", {"headers": {"Host": "example.com"}}, (400, "VALIDATION_ERROR")),
        ("GET", "memories", {"headers": {"Authorization": "Bearer é"}}, (401, "NOT_AUTHENTICATED")),
    ],
)
def test_every_error_has_the_one_shape(owner, method, path, options, expected):
    assert refusal(owner.request(method, path, **options)) == expected


def test_lists_are_paged(owner):
    created = [owner.chat().id for _ in range(5)]

    assert len(owner.call("GET", "conversations?limit=2")["results"]) == 2
    assert [row["id"] for row in owner.all("conversations?limit=2")] == created[::-1]


def test_the_schema_is_valid_and_complete():
    call_command("spectacular", validate=True, fail_on_warn=True, stdout=(schema := StringIO()))

    assert "/api/conversations/{id}/messages" in schema.getvalue()
