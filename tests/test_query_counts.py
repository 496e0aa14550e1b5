"""What a request asks of the database is pinned, and does not grow with the data."""

import threading
from functools import partial

import pytest
from django.db import transaction
from django.db.backends.utils import CursorWrapper

from benchmarks.timing.copying import multiply
from benchmarks.timing.inside import add_users, admin_lists
from conversations import tasks
from core.models import User
from harness.client import eventually
from harness.filling import use_everything
from tests.isolation.people import worker_is_idle
from tests.talent.team import browser_of

MOST_QUERIES = {
    "/": 4,
    "/c/{chat}": 9,
    "/conversations": 3,
    "/conversations/search?q=message": 8,
    "/account": 5,
    "/roles": 6,
    "/memories": 9,
    "/memories/network": 6,
    "/talent": 9,
    "/guides": 6,
    "/roundtables": 7,
    "/api/conversations": 3,
    "/api/conversations/{chat}/messages": 6,
    "/api/assistants/{assistant}/roles": 4,
    "/api/memories": 6,
    "/api/pools": 3,
    "/api/guides": 3,
    "/api/state/sessions": 3,
    "/api/roundtables": 3,
    "/v1/models": 3,
    "/admin/": 10,
}
MOST_FOR_AN_ADMIN_LIST = 7
MOST_FOR_A_TURN, MOST_FOR_ITS_DIGEST = 26, 19


@pytest.fixture
def statements(monkeypatch):
    """With their threads. `connection.queries` has only one's, and not those of `rows_of`."""
    seen, execute = [], CursorWrapper.execute

    def noted(cursor, sql, params=None):
        seen.append((threading.current_thread(), sql))
        return execute(cursor, sql, params)

    monkeypatch.setattr(CursorWrapper, "execute", noted)
    return seen


def count_own(statements, action):
    statements.clear()
    action()
    return sum(thread is threading.current_thread() for thread, _sql in statements)


def test_pages_and_lists_ask_no_more_of_more_data(owner, user, assistant_id, statements):
    chat = use_everything(owner, "Zanzibar")
    eventually(worker_is_idle)
    most = MOST_QUERIES | dict.fromkeys(admin_lists(), MOST_FOR_AN_ADMIN_LIST)

    def visit(path):
        assert browser.get(path.format(chat=chat.id, assistant=assistant_id)).status_code == 200

    def counts():
        return {path: count_own(statements, partial(visit, path)) for path in most}

    # Other tests must not see the crowd.
    with transaction.atomic():
        User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=True)
        browser = browser_of(user)
        add_users("few", 1)
        few = counts()
        add_users("many", 3)
        multiply(user.username, conversations=4, memories=4, others=4)
        many = counts()
        transaction.set_rollback(True)

    assert {path: count for path, count in few.items() if count > most[path]} == {}
    assert {path: count for path, count in many.items() if count > few[path]} == {}


def test_a_turn_and_its_digest(owner, chat, statements, monkeypatch):
    monkeypatch.setattr("conversations.turns.concluding.enqueue", lambda *arguments: None)
    owner.post("memories", content="My sister lives in Oslo")
    turns, digests = [], []
    for _ in range(4):
        statements.clear()
        chat.say("Where does my sister live?")
        turns.append(len(statements))
        digests.append(count_own(statements, partial(tasks.digest_conversation, chat.id)))

    # The least, since the first turn fills caches and other threads have work of their own.
    assert min(turns) <= MOST_FOR_A_TURN
    assert min(digests) <= MOST_FOR_ITS_DIGEST
