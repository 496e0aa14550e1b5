import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.contrib.admin.utils import quote
from django.db.models.functions import Now
from django.test import Client as Browser

from core.accounts.actions import create_user, issue_token
from core.models import Invitation, User
from harness.client import Client, frames, until
from harness.scripted_model import calls, says
from tests.conftest import PASSWORD, make_user
from tests.helpers import refusal
from tests.talent.team import browser_of

INVALID = (400, "VALIDATION_ERROR")
INVITATIONS = "account/invitations"


@pytest.fixture
def boss(server_url):
    return Client(server_url, issue_token(make_user(admin=True)))


def join(url, link, **changes):
    body = {"key": link.rpartition("/")[2], "username": secrets.token_hex(4), "password": PASSWORD}
    return Client(url).request("POST", "account/join", body | changes)


def test_an_invitation_admits_one_person(boss, owner, user):
    link = boss.post(INVITATIONS, note="For Ana")["link"]

    for fault in ({"username": user.username.upper()}, {"username": "a b"}, {"password": "123"}):
        assert refusal(join(boss.url, link, **fault)) == INVALID
    with ThreadPoolExecutor() as pool:
        tries = list(pool.map(join, [boss.url] * 3, [link] * 3))

    assert sorted(each.status_code for each in tries) == [201, 404, 404]
    token = next(each.json()["token"] for each in tries if each.ok)
    assert not Client(boss.url, token).call("GET", "account")["is_admin"]
    for method in ("GET", "POST"):
        assert refusal(owner.request(method, INVITATIONS, {})) == (403, "PERMISSION_DENIED")


def test_a_revoked_or_expired_invitation_admits_nobody(boss, owner):
    revoked, expired = boss.post(INVITATIONS), boss.post(INVITATIONS, days=1)
    assert {revoked["id"], expired["id"]} <= {each["id"] for each in boss.all(INVITATIONS)}
    assert owner.request("DELETE", f"{INVITATIONS}/{revoked['id']}").status_code == 403

    boss.call("DELETE", f"{INVITATIONS}/{revoked['id']}")
    Invitation.objects.filter(pk=expired["id"]).update(expires_at=Now())

    for each in (revoked, expired):
        assert refusal(join(boss.url, each["link"])) == (404, "INVITATION_NOT_FOUND")
        assert owner.request("GET", each["link"]).status_code == 404
    assert refusal(boss.request("POST", INVITATIONS, {"days": 10**9})) == INVALID


def test_the_admin_shows_an_invitations_link_once(admin):
    page = admin.post("/admin/core/invitation/add/", {"note": "Bo", "days": 2}, follow=True)
    link = re.search(r"/join/[\w-]+", page.text)[0]

    detail = admin.get(f"/admin/core/invitation/{quote(Invitation.objects.first().pk)}/change/")
    assert "Bo" in detail.text
    assert link not in detail.text
    assert "You are invited" in Browser().get(link).text


def test_tokens_are_named_listed_and_revoked(owner, outsider):
    made = owner.post("account/tokens", name="Laptop")
    laptop, path = Client(owner.url, made.pop("token")), f"account/tokens/{made['id']}"

    assert laptop.all("account/tokens")[0] == made
    assert made["name"] == "Laptop"
    assert refusal(outsider.request("DELETE", path)) == (404, "TOKEN_NOT_FOUND")
    assert refusal(owner.request("POST", "account/tokens", {"name": "\0"})) == INVALID
    owner.call("DELETE", path)
    assert laptop.request("GET", "account").status_code == 401


def test_changing_the_password_signs_out_other_browsers(user):
    here, elsewhere = browser_of(user), browser_of(user)

    def change(**body):
        return here.post("/api/account/password", body, "application/json")

    assert refusal(change(new_password="a new one, long")) == INVALID
    assert refusal(change(current_password=PASSWORD, new_password="123")) == INVALID
    assert change(current_password=PASSWORD, new_password="a new one, long").status_code == 204
    assert User.objects.get(pk=user.pk).check_password("a new one, long")
    assert [each.get("/api/account").status_code for each in (here, elsewhere)] == [200, 401]


def test_deletion_is_confirmed_and_guesses_are_cut_short(owner, user):
    for guess in (user.username, *"abcd", PASSWORD):
        response = owner.request("POST", "account/delete", {"confirmation": guess})
        assert refusal(response) == INVALID
    assert "Too many" in response.text

    passwordless = Client(owner.url, issue_token(create_user("No-Password")))
    assert refusal(passwordless.request("POST", "account/delete", {"confirmation": "x"})) == INVALID
    passwordless.post("account/delete", confirmation="no-password")
    assert not User.objects.filter(username="No-Password").exists()


def test_the_last_admin_stays(user):
    User.objects.update(is_superuser=False)
    browser = browser_of(last := make_user(admin=True))

    refused = browser.post("/api/account/delete", {"confirmation": PASSWORD}, "application/json")

    assert refusal(refused) == (409, "LAST_ADMIN")
    assert "last admin" in browser.post(f"/admin/core/user/{last.pk}/delete/", {"post": "1"}).text
    assert User.objects.get(pk=last.pk).is_active


@pytest.mark.parametrize(("zone", "offset"), [("Etc/GMT-14", "+14:00"), ("Etc/GMT+12", "-12:00")])
def test_turns_and_the_api_keep_the_users_time(owner, chat, model, zone, offset):
    """At any moment, one of these is on another day than UTC."""
    with chat.socket() as socket:
        owner.patch("account", time_zone=zone)
        model.will(says(calls("date_time")))
        socket.send('{"type": "message", "content": "What day is it?"}')
        until("done", frames(socket))

    assert str(datetime.now(ZoneInfo(zone)).date()) in model.calls[0].text
    assert offset in model.calls[1].messages[-1]["content"]
    assert chat.messages()[0]["created_at"].endswith(offset)


def test_the_language_follows_the_account(owner, outsider):
    def complaint(client):
        return client.request("GET", "jobs/none").json()["error_message"]

    owner.patch("account", language="zh-hant")

    assert not complaint(owner).isascii()
    assert complaint(outsider).isascii()
    for fault in ({"language": "xx"}, {"time_zone": "../etc"}, {"time_zone": ["UTC"]}):
        assert refusal(owner.request("PATCH", "account", fault)) == INVALID
    assert not owner.patch("account", language="", is_admin=True)["is_admin"]
    assert complaint(owner).isascii()


def test_an_unknown_openai_route_answers_in_that_shape(client):
    response = client.get("/v1/nothing/here")

    assert response.status_code == 404
    assert response.json()["error"]["type"] == "invalid_request_error"
