"""One of everything, so that a generated request can name something real."""

from itertools import pairwise
from pathlib import Path

from core.accounts import invitations
from core.accounts.actions import issue_token
from core.models import Invitation
from harness.client import Client, eventually
from roles.choosing.lessons import teach
from roles.models import Role
from tests.conftest import make_user

POOL = (Path(__file__).parents[1] / "talent/small_pool.csv").read_bytes()
STEPS = "1. Boil the water\n2. Steep the leaves"
FILES = {
    "assistants": b"name: Poet\nsystem_prompt: Rhyme.",
    "candidates": POOL,
    "conversations": b'{"conversations": []}',
}


class World:
    def __init__(self, url, user, shared_role):
        self.client = client = Client(url, issue_token(user))
        assistant = user.assistants.get()
        role = client.post(f"assistants/{assistant.pk}/roles", name="Chef", system_prompt="Cook.")
        teach(assistant, Role.objects.get(pk=role["id"]), "What is for dinner?", "")
        chat = client.chat()
        self.reply = chat.say("Hello, how are you?")
        chat.say("Switch to the coach")
        pool = client.post("pools", name="Engineers")["id"]
        job = client.outcome(client.upload("candidates/import", POOL, pool_id=pool))["id"]
        candidate = client.all(f"pools/{pool}/candidates")[0]["id"]
        shortlist = client.post(f"pools/{pool}/shortlists", name="Best", candidate_id=candidate)
        member = client.post(f"pools/{pool}/members", username=make_user().username)["username"]
        guide = client.post("guides/import", text=STEPS, name="Tea")["id"]
        table = client.post("roundtables", topic="Tea?", role_ids=["coach", "assistant"], rounds=1)
        eventually(lambda: client.call("GET", f"roundtables/{table['id']}")["status"] != "running")
        invitation = Invitation(created_by=user)
        key = invitations.issue(invitation, 1)
        # By the part of a path that comes before the parameter.
        self.ids = {
            "assistants": assistant.pk,
            "attachments": client.upload("attachments", b"Some notes.")["id"],
            "candidates": candidate,
            "catalogue": shared_role.pk,
            "conversations": chat.id,
            "filters": 0,
            "guides": guide,
            "invitations": invitation.pk,
            "jobs": job,
            "lessons": assistant.lessons.get().pk,
            "members": member,
            "memories": client.post("memories", content="I drink green tea")["id"],
            "messages": self.reply["id"],
            "models": "auto",
            "pools": pool,
            "roles": role["id"],
            "roundtables": table["id"],
            "session": client.post("search", query="Java, 3+ years", pool_id=pool)["session_id"],
            "sessions": client.post(f"guides/{guide}/start")["session_id"],
            "shortlists": shortlist["id"],
            "tokens": client.post("account/tokens", name="Spare")["id"],
            "versions": 1,
        }
        self.fields = {
            "assistant_id": assistant.pk,
            "attachment_ids": [],
            "candidate_id": candidate,
            "component_ids": [],
            "key": key,
            "material_id": "",
            "messages": [{"role": "user", "content": "Hello"}],
            "parent_id": shared_role.pk,
            "pool_id": pool,
            "role_id": role["id"],
            "role_ids": ["coach", "assistant"],
        }

    def path_parameters(self, path):
        parts = path.split("/")
        real = {
            part.strip("{}"): self.ids[parent]
            for parent, part in pairwise(parts)
            if part.startswith("{")
        }
        if path.endswith("/edit"):
            real["message_id"] = self.reply["in_reply_to_id"]
        return real

    def values(self, path):
        """For the fields of a body or a query that chance would never get right."""
        area = path.split("/")[2]
        return self.fields | {
            "file": FILES.get(area, STEPS.encode()),
            "model": "auto" if path.startswith("/v1") else None,
            "session_id": self.ids["sessions" if area == "state" else "session"],
            **({"username": self.ids["members"]} if area == "pools" else {}),
        }
