import json

import pytest
from django.conf import settings
from websockets import ConnectionClosed, InvalidStatus

from core.models import Token
from harness.client import Chat, Client, frames, until


@pytest.fixture
def cookie(client, user):
    client.force_login(user)
    return f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"


def test_strangers_cannot_connect(chat, outsider):
    for stranger in (outsider, Client(outsider.url), Client(outsider.url, "not-a-token")):
        with pytest.raises(InvalidStatus, match="403"):
            Chat(stranger, chat.id).socket()


def test_the_cookie_counts_only_from_our_own_origin(chat, cookie, server_url):
    browser = Chat(Client(server_url), chat.id)

    with browser.socket(Cookie=cookie, Origin=server_url) as socket:
        assert socket.ping().wait(10)
    for origin in ("http://127.0.0.1:1", "https://example.com", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            browser.socket(Cookie=cookie, Origin=origin)


@pytest.mark.parametrize(
    "frame",
    ["{", "[]", "[" * 100_000, b"\xff", '{"type": "?"}', '{"type": "message"}'],
    ids=range(6),
)
def test_a_bad_frame_is_answered_and_the_socket_lives_on(chat, frame):
    with chat.socket() as socket:
        socket.send(frame)
        assert next(frames(socket))["error_type"] == "VALIDATION_ERROR"

        socket.send(json.dumps({"type": "message", "content": "Hi"}))
        assert until("done", frames(socket))[-1]["message"]["status"] == "complete"


def test_a_revoked_token_can_no_longer_send(chat, user):
    with chat.socket() as socket:
        # With no signal, as if the alarm had been lost.
        Token.objects.filter(user=user).update(digest="0")
        socket.send(json.dumps({"type": "message", "content": "Hi"}))

        assert next(frames(socket))["error_type"] == "NOT_AUTHENTICATED"
        with pytest.raises(ConnectionClosed):
            socket.recv(10)


def test_a_signed_out_browser_hears_no_more(chat, cookie, client, server_url):
    with Chat(Client(server_url), chat.id).socket(Cookie=cookie) as socket:
        chat.say("Hi")
        until("done", frames(socket))
        client.logout()
        chat.say("A secret")

        assert next(frames(socket))["error_type"] == "NOT_AUTHENTICATED"
