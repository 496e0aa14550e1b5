"""Gives a user something on every page, and says where the pages are."""

import base64
from urllib.parse import urlsplit

from core.accounts import links
from harness.scripted_model import calls, chunk, says
from roles.models import SharedRole
from talent.models import Candidate
from tests.guides.conftest import picture
from tests.roundtable.conftest import Table
from tests.talent.team import person, pool_of

MISSING = ("/nowhere", "/join/expired")
REPLY = """**Monthly payment** on a loan of $P$ at rate $r$:

$$M = P \\frac{r(1+r)^n}{(1+r)^n - 1}$$

```python
def payment(principal: float, rate: float, months: int = 360) -> float:  # Fixed rate only.
    return round(principal * rate / (1 - (1 + rate) ** -months), 2) if rate else "undefined"
```

| Term | Payment | Interest | Repayments | Recommendation |
|---|--:|--:|--:|---|
| 15 years | 2,372 | 127,029 | 427,029 | [Refinancing](https://example.com) |
"""


def chats(owner, model):
    for fact in ("I am saving for a flat in Oslo", "My loan runs for 15 years", "Oslo is my home"):
        owner.post("memories", content=fact)
    chat, archived = owner.chat(), owner.chat()
    files = (b"The bank offers 5%.", base64.b64decode(picture()))
    attached = [owner.upload("attachments", file)["id"] for file in files]
    model.will(says(calls("calculate", expression="15*12")), says(chunk(reasoning="Hm."), REPLY))
    owner.post(f"{chat.path}/messages", content="What will my loan cost?", attachment_ids=attached)
    archived.say("Which loan is best?")
    owner.patch(archived.path, is_archived=True)
    yield from ("/", f"/c/{chat.id}", "/conversations/archived", "/conversations/search?q=loan")
    yield from ("/memories", "/memories/network?keyword=oslo", "/memories/settings")


def panels(owner):
    for request in (
        "Find candidates who know Python",
        "Guide me through pour-over coffee",
        "Start a roundtable on moving abroad",
    ):
        chat = owner.chat()
        chat.say(request)
        yield f"/c/{chat.id}?panel"


def roles(owner):
    [assistant] = owner.all("assistants")
    role = owner.post(f"assistants/{assistant['id']}/roles", name="Chef", system_prompt="You cook.")
    owner.patch(f"roles/{role['id']}", system_prompt="You bake.")
    yield from ("/roles", "/roles/new", f"/roles/{role['id']}", f"/roles/{role['id']}/versions")
    yield f"/roles/{SharedRole.objects.get(slug='structured-interview').pk}"


def talent(owner, user):
    people = [
        person("Ada Quill", 9, text="Led a team.", values={"trait:Empathy": 90}),
        person("Ben Okoro", 6, ["Python", "Rust"], values={"trait:Empathy": 40}),
    ]
    pool = pool_of(user, *people)
    ada, ben = Candidate.objects.filter(pool=pool)
    shortlist = owner.post(f"pools/{pool.pk}/shortlists", name="Finalists", candidate_id=ada.id)
    owner.call("PUT", f"shortlists/{shortlist['id']}/candidates/{ben.id}")
    session_id = owner.post("search", query="Python, over 5 years")["session_id"]
    yield from ("/talent", f"/talent?session_id={session_id}", "/talent/import")
    yield from (f"/talent/candidates/{ada.id}", f"/talent/pools/{pool.pk}")
    yield f"/talent/shortlists/{shortlist['id']}"


def guides(owner):
    step = {"description": "Boil the water", "tools": ["kettle"], "safety_notes": ["Steam scalds"]}
    guide = owner.post("guides", name="Tea", steps=[step, {"description": "Steep the leaves"}])
    task = owner.post(f"guides/{guide['id']}/start")["session_id"]
    owner.post("state/process", session_id=task, text="I am boiling the water")
    yield from ("/guides", "/guides/new", f"/guides/{guide['id']}", f"/tasks/{task}")


def roundtables(owner):
    table = Table(owner)
    table.reaching("done")
    yield from ("/roundtables", f"/roundtables/{table.id}")


def account(owner):
    owner.post("account/tokens", name="Laptop")
    yield from ("/account", "/account/delete", "/accounts/password/", "/accounts/logout/")


def administration():
    yield from ("/admin/", "/admin/roles/role/import/", "/admin/roles/sharedrole/import/")
    yield from ("/admin/guides/guide/import/", "/admin/fallback/overview/")
    yield from ("/admin/inference/provider/add/", "/admin/roles/sharedrole/add/")
    yield from ("/admin/guides/guide/add/", "/admin/conversations/toolsetting/")


def signed_in(owner, user, model):
    return [
        *chats(owner, model),
        *roles(owner),
        *talent(owner, user),
        *guides(owner),
        *panels(owner),
        *roundtables(owner),
        *account(owner),
        *administration(),
    ]


def signed_out(owner, newcomer):
    invitation = owner.post("account/invitations")["link"]
    private = (invitation, links.choose_password_link(newcomer), links.first_admin_link())
    return [
        *("/accounts/login/", "/accounts/inactive/", "/accounts/signup/", *MISSING),
        *(urlsplit(link).path for link in private),
    ]
