import os
import subprocess
import sys

import pytest
import requests
from django.test import Client as Browser

from core.errors import SetupError
from core.models import User
from project.config import Config
from tests.core.oidc_provider import providing
from tests.helpers import refusal
from tests.talent.team import browser_of

START = "/accounts/oidc/login/"
VARIABLES = {"ROLECALL_OIDC_ISSUER": "http://127.0.0.1:9", "ROLECALL_OIDC_CLIENT_ID": "id"}


def callback_for(browser, **fields):
    address = browser.post(START, fields).context["address"]
    return requests.get(address, allow_redirects=False, timeout=10).headers["Location"]


def sign_in():
    """The account that a new browser gets into, or the status of the refusal."""
    browser = Browser()
    response = browser.get(callback_for(browser))
    return (
        browser.get("/api/account").json() if response.status_code == 302 else response.status_code
    )


def test_only_a_connected_account_signs_in(settings, user, owner):
    User.objects.filter(pk=user.pk).update(email="same@example.com")
    with providing(settings) as provider:
        provider.claims |= {"preferred_username": user.username, "email": "same@example.com"}
        provider.claims["email_verified"] = True
        assert sign_in() == 403

        browser = browser_of(user)
        assert browser.get(callback_for(browser, process="connect")).url == "/account"
        assert sign_in()["username"] == user.username

    with providing(settings) as another:
        another.claims = provider.claims
        assert sign_in() == 403

    assert owner.call("GET", "account")["is_connected"]
    owner.call("DELETE", "account/connection")
    assert not owner.call("GET", "account")["is_connected"]


def test_open_sign_up_makes_a_new_account_even_under_a_taken_name(settings, user):
    with providing(settings, signup="open") as provider:
        provider.claims["preferred_username"] = user.username
        account = sign_in()
        assert sign_in() == account
        assert account["username"].startswith(user.username)
        assert account["username"] != user.username
        assert not account["is_admin"]

        newcomer = User.objects.get(username=account["username"])
        refused = browser_of(newcomer).delete("/api/account/connection")
        assert refusal(refused) == (409, "PASSWORD_NEEDED")
        User.objects.filter(pk=newcomer.pk).update(is_active=False)
        assert sign_in()["error_type"] == "NOT_AUTHENTICATED"

        provider.claims = {"sub": "odd\0", "preferred_username": "王\0小明"}
        assert sign_in()["username"].startswith("user")


def test_a_failed_sign_in_is_explained(settings, client):
    assert client.post(START).status_code == 404
    with providing(settings, signup="open") as provider:
        assert "cancelled or failed" in Browser().get(callback_for(client)).text
        assert client.get(callback_for(client).replace("code=", "code=0")).status_code == 401
        provider.claims["aud"] = "another client"
        assert sign_in() == 401
        provider.claims = {}
        assert sign_in() == 401
    assert client.post(START).status_code == 401


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ROLECALL_OIDC_CLIENT_ID": ""}, "both"),
        ({"ROLECALL_OIDC_ISSUER": "http://id.test"}, "https"),
    ],
)
def test_unusable_variables_are_refused(change, cause):
    with pytest.raises(SetupError, match=cause):
        Config.read(VARIABLES | change)


@pytest.mark.parametrize("variables", [{}, VARIABLES])
def test_the_client_is_loaded_only_when_it_is_on(variables):
    code = "import django, sys; django.setup(); print(*sys.modules)"
    environment = os.environ | variables | {"DJANGO_SETTINGS_MODULE": "project.settings"}

    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, env=environment)

    assert ("core.accounts.oidc.provider" in loaded.split()) == bool(variables)
    assert "jwt" not in loaded.split()
