"""Request ids, what logs leave out, and who may see the metrics."""

import asyncio
import gc
import logging
from contextlib import closing
from io import StringIO

import pytest
from celery import shared_task
from django.db import DatabaseError, connection

from core.db import rows_of
from core.models import User
from harness.client import Client, eventually

PRIVATE = "my confidential plan"


@pytest.fixture
def log():
    """What the configured handler writes."""
    console = next(each for each in logging.root.handlers if each.name == "console")
    before = console.setStream(written := StringIO())
    yield written.getvalue
    console.setStream(before)


def fail(*arguments, **options):
    try:
        with closing(connection):
            rows_of("SELECT %s::integer", PRIVATE)
    except DatabaseError as error:
        raise ValueError(PRIVATE) from error


@pytest.mark.parametrize(("given", "is_kept"), [("a-1", True), ("a b", False), ("a" * 200, False)])
def test_a_well_formed_request_id_is_kept(owner, given, is_kept):
    returned = owner.request("GET", "nothing", headers={"X-Request-ID": given}).headers

    assert returned["X-Request-ID"]
    assert (returned["X-Request-ID"] == given) == is_kept


@pytest.mark.parametrize(
    "place", ["conversations.turns.submitting.submit", "conversations.turns.runner.answer"]
)
def test_a_failure_is_logged_with_its_request_and_types_but_no_text(chat, log, monkeypatch, place):
    async def fail_later(*arguments):
        await asyncio.to_thread(fail)

    monkeypatch.setattr(place, fail_later if place.endswith("answer") else fail)

    headers = {"X-Request-ID": "trace-1"}
    chat.client.request("POST", f"{chat.path}/messages", {"content": PRIVATE}, headers=headers)

    eventually(lambda: "ValueError" in log())
    assert "ERROR [trace-1]" in log()
    assert "psycopg.errors.InvalidTextRepresentation" in log()
    assert "confidential" not in log()


def test_libraries_do_not_get_to_quote_an_exception(log):
    async def forget_a_task():
        await asyncio.wait([asyncio.create_task(asyncio.to_thread(fail))])

    shared_task(name="failing")(fail).apply([PRIVATE])
    asyncio.run(forget_a_task())
    gc.collect()
    logging.getLogger("library").warning("Bad\ninput: %s", PRIVATE)
    logging.getLogger("core").warning("Failed: %r", KeyError(PRIVATE))

    for expected in ("Task failing", "never retrieved", "input: …", "KeyError"):
        assert expected in log()
    assert "confidential" not in log()


def test_metrics_are_for_admins(chat, user, server_url):
    url = f"{server_url}/metrics"
    chat.say("Hi")
    assert Client(server_url).request("GET", url).status_code == 401
    assert chat.client.request("GET", url).status_code == 403

    User.objects.filter(pk=user.pk).update(is_staff=True)

    text = chat.client.request("GET", url).text
    assert 'rolecall_turn_seconds_count{ending="complete"}' in text
    assert "rolecall_redis_up 1.0" in text
