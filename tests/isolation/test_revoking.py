"""Whatever ends a user's access ends their streams, without waiting for the next event."""

import asyncio
import time
from contextlib import ExitStack

import pytest
from django.contrib.sessions.models import Session
from django.db.backends.utils import CursorWrapper
from websockets import ConnectionClosed

from conversations.events import following, patrolling
from conversations.events.hub import Hub, hub
from conversations.events.revoking import alarms, key_of
from core.accounts.actions import revoke_token, set_password
from core.accounts.deleting import delete_account
from core.models import Token, User
from harness.client import Chat, Client, eventually, frames, read_events, until
from harness.scripted_model import says
from roundtable.api import events as table_events
from tests.isolation.people import CSRF_TOKEN, worker_is_idle
from tests.roundtable.conftest import Table


def sign_out(owner, client):
    client.request("POST", f"{client.url}/accounts/logout/", allow_redirects=False)


def revoke(owner, client):
    revoke_token(owner.user, Token.objects.get(user=owner.user).token_key)


def change_password(owner, client):
    set_password(owner.user, "another long phrase")


def deactivate(owner, client):
    owner.user.is_active = False
    owner.user.save()


def delete(owner, client):
    delete_account(owner.user)


def browser(owner):
    client = Client(owner.api.url)
    client.headers = {"Cookie": owner.cookie, "X-CSRFToken": CSRF_TOKEN}
    client.session.headers.update(client.headers)
    return client


def listening(owner):
    return sum(alarm.credentials.user_id == owner.user.pk for alarm in list(alarms))


def patrol():
    asyncio.run_coroutine_threadsafe(patrolling.patrol(), hub.loop).result()


@pytest.fixture(autouse=True)
def no_polling(monkeypatch):
    monkeypatch.setattr(following, "PATIENCE_IN_TURN", 600)
    monkeypatch.setattr(table_events, "PATIENCE", 600)


@pytest.mark.parametrize(
    ("end", "has_cookie"),
    [
        (sign_out, True),
        (change_password, True),
        (revoke, False),
        (deactivate, False),
        (delete, True),
    ],
)
def test_every_kind_of_stream_ends_at_once(person, model, gate, end, has_cookie):
    owner = person()
    client = browser(owner) if has_cookie else owner.api
    idle, busy = client.chat(), client.chat()
    model.otherwise = lambda call: says("Before", gate, "After")
    question = {"model": "auto", "stream": True, "messages": [{"role": "user", "content": "Hi"}]}
    table = Table(client, auto_confirm=False)

    with idle.socket() as idle_socket, busy.socket() as busy_socket:
        streams = [idle.events(), busy.events(), busy.stream("Hi")]
        streams.append(read_events(client.request("GET", f"{table.path}/events", stream=True)))
        completion = client.request(
            "POST", f"{client.url}/v1/chat/completions", question, stream=True
        )
        until("delta", frames(busy_socket))
        eventually(lambda: listening(owner) == 7)
        end(owner, client)
        eventually(lambda: not listening(owner), timeout=5)

        for stream in streams:
            assert [*stream][-1]["error_type"] == "NOT_AUTHENTICATED"
        assert '"error"' in completion.text
        for socket in (idle_socket, busy_socket):
            assert until("error", frames(socket))[-1]["error_type"] == "NOT_AUTHENTICATED"
            with pytest.raises(ConnectionClosed, match="4401"):
                socket.recv(10)


def test_signing_out_leaves_the_users_other_streams_open(person):
    owner = person()
    with owner.api.chat().socket() as socket:
        sign_out(owner, browser(owner))
        socket.send('{"type": "message", "content": "Hi"}')

        assert until("done", frames(socket))[-1]["message"]["status"] == "complete"


@pytest.mark.parametrize(
    "unannounced",
    [
        lambda user, key: User.objects.filter(pk=user.pk).update(is_active=False),
        lambda user, key: User.objects.filter(pk=user.pk).update(password="other"),
        lambda user, key: Session.objects.filter(pk=key).update(expire_date=user.date_joined),
    ],
    ids=["deactivated", "password", "expired"],
)
def test_the_patrol_finds_what_rang_no_alarm(person, unannounced):
    owner = person()
    with browser(owner).chat().socket() as socket:
        eventually(lambda: listening(owner))
        unannounced(owner.user, owner.cookie.split(";")[0].partition("=")[2])
        patrol()

        assert next(frames(socket))["error_type"] == "NOT_AUTHENTICATED"


def test_an_alarm_raised_in_another_process_is_heard(person):
    owner = person()
    with owner.api.chat().socket() as socket:
        eventually(lambda: listening(owner))
        User.objects.filter(pk=owner.user.pk).update(is_active=False)
        Hub().announce(key_of(owner.user.pk))

        assert "NOT_AUTHENTICATED" in socket.recv(3)


def test_the_patrol_delivers_events_whose_wake_up_was_lost(chat, monkeypatch):
    with chat.socket() as socket:
        with monkeypatch.context() as lossy:
            lossy.setattr(hub, "ring", lambda *news: None)
            chat.begin("Hi")
            eventually(lambda: chat.messages()[-1]["status"] == "complete")
        patrol()

        assert until("done", frames(socket))[-1]["message"]["content"] == "Hello there."


def test_idle_sockets_make_no_queries_of_their_own(person, monkeypatch):
    monkeypatch.setattr(following, "KEEP_ALIVE_INTERVAL", 0.02)
    owner, queries = person(), []
    chat = Chat(browser(owner), owner.api.chat().id)
    execute = CursorWrapper._execute

    def counted(cursor, sql, params, *rest):
        if chat.id in str(params) or "django_session" in sql:
            queries.append(sql)
        return execute(cursor, sql, params, *rest)

    with ExitStack() as stack:
        sockets = [stack.enter_context(chat.socket()) for _ in range(10)]
        chat.say("Hi")
        for socket in sockets:
            until("done", frames(socket))
        eventually(worker_is_idle)
        time.sleep(0.1)
        monkeypatch.setattr(CursorWrapper, "_execute", counted)
        patrol()
        time.sleep(0.1)

        assert 0 < len(queries) < len(sockets)
