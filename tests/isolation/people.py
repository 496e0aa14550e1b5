"""Users with one of everything, and the ids of it all."""

import secrets
from functools import cached_property

import redis
from celery.worker import state as worker
from django.conf import settings
from django.contrib.admin.utils import NestedObjects

from conversations.models import Message
from core.accounts import invitations
from core.accounts.actions import issue_token
from core.models import Invitation, Token
from guides.models import Guide
from harness.client import Client, eventually
from harness.filling import use_everything
from roles.choosing.lessons import teach
from roles.models import Role, SharedRole
from tests.conftest import make_user
from tests.talent.team import browser_of

CSRF_TOKEN = "c" * 32


class Person:
    def __init__(self, url, **options):
        self.user = make_user(**options)
        self.api = Client(url, issue_token(self.user))
        self.marker = f"Quokka{''.join(secrets.choice('bcdfghjklm') for _ in range(10))}"

    @cached_property
    def cookie(self):
        [session] = browser_of(self.user).cookies.values()
        return f"{session.key}={session.value}; {settings.CSRF_COOKIE_NAME}={CSRF_TOKEN}"

    @property
    def headers(self):
        """The token for the API, and the cookie for pages."""
        return self.api.headers | {"Cookie": self.cookie, "X-CSRFToken": CSRF_TOKEN}

    def fill(self, teammate):
        """`ids` go by the part of a path that comes before the parameter."""
        api, assistant = self.api, self.user.assistants.get()
        chat = use_everything(api, self.marker)
        role = Role.objects.get(assistant=assistant, name="Poet")
        for lesson in ("a sonnet", "some limericks about tax law"):
            teach(assistant, role, f"{self.marker} {lesson}", "")
        pool = api.all("pools")[0]["id"]
        api.post(f"pools/{pool}/members", username=teammate.user.username)
        api.post("account/tokens", name="Spare")
        invitations.issue(invitation := Invitation(created_by=self.user), 1)
        search = api.post("search", query="Go", pool_id=pool)
        reply = Message.objects.filter(conversation=chat.id).latest("created_at")
        tokens = Token.objects.filter(user=self.user).exclude(name="")
        guide = Guide.objects.get(name=f"{self.marker} guide").pk
        task = api.all("state/sessions")[0]["session_id"]
        self.ids = {
            **dict.fromkeys(["c", "conversations"], chat.id),
            **dict.fromkeys(["sessions", "tasks"], task),
            **dict.fromkeys(["before", "since", "versions"], 1),
            "assistants": assistant.pk,
            "attachments": api.upload("attachments", f"{self.marker} draft".encode())["id"],
            "candidates": search["candidates"][0]["id"],
            "catalogue": SharedRole.objects.filter(assistant=None).earliest("pk").pk,
            "filters": 0,
            "guides": guide,
            "invitations": invitation.pk,
            "jobs": self.user.jobs.get().pk,
            "lessons": assistant.lessons.earliest("pk").pk,
            "members": teammate.user.username,
            "memories": api.all("memories")[0]["id"],
            "messages": reply.pk,
            "pools": pool,
            "roles": role.pk,
            "roundtables": api.all("roundtables")[0]["id"],
            "session": search["session_id"],
            "shortlists": api.all(f"pools/{pool}/shortlists")[0]["id"],
            "tokens": tokens[0].token_key,
            # The pages delete these, which leaves the ones above for the API.
            "/roles/lessons": assistant.lessons.latest("pk").pk,
            "/account/tokens": tokens[1].token_key,
            # The admin's names.
            "assistant": assistant.pk,
            "guide": guide,
            "invitation": invitation.pk,
            "pool": pool,
            "role": role.pk,
            "roleversion": role.versions.get().pk,
            "user": self.user.pk,
        }
        return self

    def rows(self):
        """All that would be deleted with the account."""
        eventually(worker_is_idle)
        collector = NestedObjects("default")
        collector.collect([self.user.__class__.objects.get(pk=self.user.pk)])
        return {
            (model._meta.label, row.pk): repr([getattr(row, f.attname) for f in model._meta.fields])
            for model, rows in collector.model_objs.items()
            for row in rows
        }


def worker_is_idle():
    with redis.from_url(settings.REDIS_URL) as broker:
        is_waiting = broker.exists(settings.CELERY_TASK_DEFAULT_QUEUE, "unacked")
    return not (is_waiting or worker.reserved_requests)
