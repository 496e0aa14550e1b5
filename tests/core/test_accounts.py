import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client as Browser

from conversations.models import Message
from core.accounts.links import first_admin_link
from core.models import User
from harness.client import Client
from tests.conftest import PASSWORD

NEW_PASSWORD = {"password1": PASSWORD, "password2": PASSWORD}


def adduser(*arguments):
    call_command("adduser", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_the_first_admin_link_works_once(client):
    User.objects.filter(is_superuser=True).update(is_superuser=False)
    link = first_admin_link()

    assert client.get(link[:-2]).status_code == 404
    assert client.post(link, {"username": "first", **NEW_PASSWORD}).status_code == 302
    assert client.get("/admin/").status_code == 200
    assert Browser().post(link, {"username": "second", **NEW_PASSWORD}).status_code == 404
    assert first_admin_link() is None


def test_adduser_prints_a_password_link_and_then_a_token(client, server_url):
    output = adduser("Newcomer")
    link = re.search(r"http\S+", output)[0]

    assert Client(server_url, output.splitlines()[-1]).all("assistants")
    assert not User.objects.get(username="Newcomer").has_usable_password()
    client.post(client.get(link).url, {f"new_{key}": value for key, value in NEW_PASSWORD.items()})
    assert client.get("/").status_code == 200
    assert "has been used" in Browser().get(link).text


def test_adduser_refuses_a_taken_or_unusable_name(user):
    with pytest.raises(CommandError, match="already exists"):
        adduser(user.username.upper())
    with pytest.raises(CommandError, match="valid username"):
        adduser("two words")


def test_sign_up_is_closed(client):
    page = client.post("/accounts/signup/", {"username": "intruder", **NEW_PASSWORD})

    assert "closed" in page.text
    assert not User.objects.filter(username="intruder").exists()


def test_guessing_passwords_is_cut_short(client, user):
    for _ in range(5):
        client.post("/accounts/login/", {"login": user.username, "password": "wrong"})

    page = client.post("/accounts/login/", {"login": user.username, "password": PASSWORD})

    assert "Too many failed login attempts" in page.text


def test_the_admin_has_no_login_form_of_its_own(client):
    assert client.get("/admin/login/").url.startswith("/accounts/login/")


def test_a_token_is_shown_once_and_can_be_revoked(client, user, server_url):
    client.force_login(user)
    token = client.post("/account/tokens").context["new_token"]
    api = Client(server_url, token)

    assert api.request("GET", "assistants").ok
    assert token not in client.get("/account").text
    client.post(f"/account/tokens/{user.auth_token_set.get().token_key}/revoke")
    assert api.request("GET", "assistants").status_code == 401


def test_deleting_a_user_takes_their_data_without_showing_it(admin, user, chat):
    chat.say("Remember that I have a secret")
    chat.say("What is my secret?")
    path = f"/admin/core/user/{user.pk}/delete/"

    assert "secret" not in admin.get(path).text
    admin.post(path, {"post": "yes"})
    assert not Message.objects.filter(conversation=chat.id).exists()
