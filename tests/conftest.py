"""Tests run against a live server, worker, Postgres and Valkey, and commit for real.

They keep out of each other's way by each having users of its own.
"""

import secrets
import threading

import hypothesis
import pytest
import uvicorn
from celery.contrib.testing.worker import start_worker
from django.conf import settings as django_settings
from django.core.cache import cache
from django.test import Client as DjangoClient

from conversations.models import ToolSource
from core.accounts.actions import create_user, issue_token
from core.migrating import migrate
from fallback import calling
from fallback.models import Policy
from fallback.policies import policies
from harness.client import Client, eventually
from harness.instance import free_port
from harness.scripted_model import ScriptedModel
from inference import fitting
from inference.builtin import catalog, preparing
from inference.models import Provider
from project.asgi import application
from project.celery import app as celery_app
from project.launcher import services

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

PASSWORD = "correct horse battery"


@pytest.fixture(scope="session", autouse=True)
def database(django_test_environment, django_db_blocker):
    preparing.prepare(catalog.EMBEDDER, report=lambda progress: None)
    with django_db_blocker.unblock(), services.owned(django_settings.CONFIG):
        migrate()
        yield


@pytest.fixture(scope="session")
def server_url(database):
    port = free_port()
    config = uvicorn.Config(application, port=port, log_config=None, timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run)
    with start_worker(celery_app, pool="threads", perform_ping_check=False):
        thread.start()
        eventually(lambda: server.started)
        yield f"http://127.0.0.1:{port}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def model_server():
    model = ScriptedModel()
    yield model
    model.close()


@pytest.fixture
def model(model_server, settings):
    settings.PROVIDER_URL, settings.PROVIDER_MODEL = model_server.url, "scripted"
    model_server.reset()
    yield model_server
    Provider.objects.all().delete()
    ToolSource.objects.filter(is_builtin=False).delete()
    ToolSource.objects.update(is_enabled=True, base_url="", encrypted_key="")
    fitting.learned_budgets.clear()
    fitting.toolless.clear()
    calling.silent.clear()


@pytest.fixture
def limits():
    """Changes a fallback policy for one test."""
    before = list(Policy.objects.all())

    def change(purpose="guides", **fields):
        Policy.objects.filter(pk=purpose).update(**fields)
        policies.cache_clear()

    yield change
    for policy in before:
        policy.save()


@pytest.fixture
def gate():
    """Holds a scripted reply until the test sets it."""
    event = threading.Event()
    yield event
    event.set()


def make_user(**options):
    user = create_user(f"user-{secrets.token_hex(4)}", **options)
    user.set_password(PASSWORD)
    user.save()
    return user


@pytest.fixture
def user():
    cache.clear()  # Sign-ins from this address are counted there.
    return make_user()


@pytest.fixture
def owner(server_url, model, user):
    return Client(server_url, issue_token(user))


@pytest.fixture
def outsider(server_url):
    return Client(server_url, issue_token(make_user()))


@pytest.fixture
def chat(owner):
    return owner.chat()


@pytest.fixture
def assistant_id(owner):
    return owner.all("assistants")[0]["id"]


@pytest.fixture
def roles(owner, assistant_id):
    return {role["slug"]: role["id"] for role in owner.all(f"assistants/{assistant_id}/roles")}


@pytest.fixture
def admin(server_url):
    browser = DjangoClient()
    browser.force_login(make_user(admin=True))
    return browser
