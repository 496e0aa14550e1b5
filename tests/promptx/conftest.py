import pytest
from django.utils import timezone

from memory.models import PromptXLink
from memory.promptx import client, sending
from tests.promptx.fake import FakePromptX


@pytest.fixture
def promptx(monkeypatch):
    # A busy machine must not look like a slow server.
    monkeypatch.setattr(client, "RECALL_DEADLINE", 10)
    fake = FakePromptX()
    fake.start()
    yield fake
    fake.stop()
    PromptXLink.objects.all().delete()


@pytest.fixture
def add_link(admin, promptx, assistant_id):
    form = {"assistant": assistant_id, "base_url": promptx.url, "role": "assistant"}
    path = "/admin/memory/promptxlink/add/"
    return lambda **fields: admin.post(path, form | fields, follow=True).text


@pytest.fixture
def link(add_link, promptx):
    assert "is working" in add_link()
    promptx.calls.clear()
    return PromptXLink.objects.get()


@pytest.fixture
def visit(link):
    """What the worker does once any wait is over."""

    def visit():
        PromptXLink.objects.update(next_visit_at=timezone.now())
        sending.visit(link.pk)

    return visit
