"""Someone uses every feature, and then takes their data and leaves."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from allauth.socialaccount.models import SocialAccount
from cachetools import Cache
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.files.base import ContentFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from conversations.turns import runner
from core import caches
from core.accounts.actions import issue_token
from core.archives import zipped
from core.models import Job, User
from core.takeout import everything_of
from harness import filling
from harness.client import Client, eventually
from harness.scripted_model import says
from memory.recall.loading import loaded
from roles.roster import roster_of
from talent.search.table import tables
from tests.conftest import PASSWORD, make_user
from tests.roundtable.conftest import Table
from tests.talent.team import browser_of
from tests.talent.test_erasing import tables_holding

MARKER = "Numbatford"
# Made from what is exported, or the server's own book-keeping about it.
DERIVED = {
    *("admin.LogEntry", "core.User_groups", "core.User_user_permissions"),
    *("conversations.ClientRequest", "conversations.Clipping", "conversations.Event"),
    *("conversations.Filing", "conversations.SearchEntry", "conversations.TitleSource"),
    *("conversations.ToolSource_roles", "roles.RoleVectors", "roundtable.Sequel"),
    *("memory.Delivery", "memory.Passage", "memory.Retraction", "talent.Excerpt"),
}
NEVER_FILLED = {"account.EmailAddress", "account.EmailConfirmation", "socialaccount.SocialToken"}


def models_that_reach_users():
    found, models = {User}, apps.get_models(include_auto_created=True)
    while more := {
        model
        for model in models
        if model not in found and any(field.related_model in found for field in model._meta.fields)
    }:
        found |= more
    return {model for model in found if not model._meta.proxy}


def use_everything(user, client):
    client.post("account/invitations", note=f"{MARKER} invitation")
    SocialAccount.objects.create(user=user, provider="oidc", uid=MARKER)
    return filling.use_everything(client, MARKER)


def check_the_export(user, client):
    response = client.request("GET", "account/export", headers={"Accept": "application/zip"})
    archive = zipfile.ZipFile(io.BytesIO(response.content))
    files = {name: archive.read(name).decode() for name in archive.namelist()}
    parsed = {name: json.loads(text) for name, text in files.items() if name.endswith(".json")}
    everything = "".join(files.values())

    assert parsed["account/profile.json"]["username"] == user.username
    for kind in ("role", "token", "invitation", "file", "message", "list", "guide", "topic"):
        assert f"{MARKER} {kind}" in everything
    for words in ("bees in", "Al", "Go", "water in"):
        assert f"{words} {MARKER}" in everything
    (talk,) = (data for name, data in parsed.items() if name.startswith("conversations/"))
    assert [each["sender"] for each in talk["messages"]] == ["user", "assistant"]
    assert len(talk["other_branches"]) == 1
    for private in ("Someone else's", user.password, client.token):
        assert private not in everything


def check_that_no_model_is_forgotten(user):
    with CaptureQueriesContext(connection) as queries:
        zipped(everything_of(User.objects.get(pk=user.pk))).close()
    read = set(re.findall(r'(?:FROM|JOIN) "(\w+)"', " ".join(each["sql"] for each in queries)))
    unread = {m._meta.label for m in models_that_reach_users() if m._meta.db_table not in read}
    assert unread == DERIVED | NEVER_FILLED


def test_all_of_it_is_exported_and_none_of_it_outlives_the_account(
    server_url, model, outsider, gate, settings
):
    other_admin, user = make_user(admin=True), make_user(admin=True)
    User.objects.filter(pk=user.pk).update(username=f"of-{MARKER}")
    user.refresh_from_db()
    client, browser = Client(server_url, issue_token(user)), browser_of(user)
    outsider.post("memories", content="Someone else's cat is called Tom.")
    chat = use_everything(user, client)
    LogEntry.objects.log_actions(other_admin.pk, [user], CHANGE)
    LogEntry.objects.log_actions(other_admin.pk, [other_admin], CHANGE)

    check_the_export(user, client)
    check_that_no_model_is_forgotten(user)

    model.otherwise = lambda call: says(f"{MARKER} so far", gate, MARKER)
    reply, table = chat.begin("Go on"), Table(client)
    eventually(lambda: table.state["speaking"] and chat.messages()[-1]["content"])
    Job.objects.create(user=user, state="failed", file=ContentFile(MARKER, "upload"))
    assert loaded
    assert tables

    client.post("account/delete", confirmation=PASSWORD)
    gate.set()
    eventually(lambda: reply["id"] not in runner.running)

    assert list(tables_holding(f"{MARKER}|{chat.id}|{table.id}")) == []
    uploads = [path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()]
    assert [path for path in uploads if MARKER.encode() in path.read_bytes()] == []
    assert not Session.objects.filter(pk=browser.cookies["rolecall_session"].value).exists()
    assert LogEntry.objects.filter(user=other_admin).count() == 1
    assert not tables
    assert client.request("GET", "account").status_code == 401
    assert outsider.recall("What is my cat called?")


def test_another_process_empties_its_caches_when_told(user):
    assistant = user.assistants.get()
    cached = roster_of(assistant)
    assert roster_of(assistant) is cached

    cache.set(caches.ORDER_KEY, "from elsewhere")
    caches.watcher.look()

    assert roster_of(assistant) is not cached


@pytest.mark.usefixtures("server_url")
def test_every_cache_has_its_lock_where_it_is_looked_for():
    found = [
        (id(value), f"{name}_lock" in names)
        for names in caches.namespaces()
        for name, value in names.items()
        if isinstance(value, Cache)
    ]

    assert {each for each, _ in found} == {each for each, has_lock in found if has_lock} != set()
