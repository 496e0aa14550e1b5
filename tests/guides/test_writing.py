import json

import pytest
from django.contrib.admin.utils import quote
from django.core.management import call_command
from django.test import Client as DjangoClient

from core.accounts.actions import issue_token
from guides.models import Guide
from guides.steps import Step
from guides.writing import actions
from harness.client import Client
from inference.text import language_of
from tests.conftest import make_user

TEA = {"name": "Tea", "steps": ["Boil water", {"title": "Steep", "duration": 210}]}


@pytest.fixture
def shared(server_url):
    guide = Guide.objects.create(name="Shared tea", steps=[Step(description="Boil").model_dump()])
    yield guide
    Guide.objects.filter(name__startswith="Shared tea").delete()


def builtin_guides():
    return Guide.objects.filter(owner=None).exclude(language="")


def test_a_guide_is_stored_tidied(owner):
    response = owner.request("POST", "guides", TEA)

    assert response.status_code == 201
    assert owner.call("GET", f"guides/{response.json()['id']}")["steps"] == [
        Step(description="Boil water").model_dump(mode="json"),
        Step(description="Steep", duration="3 minutes 30 seconds").model_dump(mode="json"),
    ]


def test_a_list_may_be_one_text():
    step = Step(
        description=" a\0 ", tools="jug (1 l, glass), 1,000 g", safety_notes="Hot, wet\n\nx"
    )

    assert step.description == "a\ufffd"
    assert (step.tools, step.safety_notes) == (("jug (1 l, glass)", "1,000 g"), ("Hot, wet", "x"))


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([], "at least one step"),
        ("Boil", "at least one step"),
        (["a", " "], "Step 2, description: Say what to do"),
        ([None], "Step 1"),
        ([{"description": ["a"]}], "description"),
        ([{"description": "a", "tools": {"a": 1}}], "tools: This should be a text or a list"),
        ([{"description": "a", "tools": ["a"] * 51}], "50 items"),
        ([{"description": "a", "duration": -1}], "negative"),
        ([{"description": "a", "colour": "red"}], "colour"),
        ([{"description": "a", "\ud800": "red"}], "Step 1"),
        (["a" * 4001], "4000 characters"),
        (["a" * 4000] * 51, "200000 characters"),
        (["a"] * 201, "200 steps"),
    ],
)
def test_bad_steps_are_refused_with_the_cause(owner, steps, cause):
    response = owner.request("POST", "guides", {"name": "Bad", "steps": steps})

    assert response.status_code == 400
    assert cause in response.json()["error_message"]


def test_changing_and_deleting_are_the_owners_alone(owner, outsider):
    path = f"guides/{owner.post('guides', **TEA)['id']}"

    for method, end in [("GET", ""), ("GET", "/export"), ("PATCH", ""), ("DELETE", "")]:
        assert outsider.request(method, path + end, {}).status_code == 404
    assert all(guide["is_shared"] for guide in outsider.all("guides"))
    changed = owner.patch(path, name="Green tea")
    assert (changed["name"], len(changed["steps"])) == ("Green tea", 2)
    owner.call("DELETE", path)
    assert owner.request("GET", path).status_code == 404


def test_only_admins_change_a_shared_guide(owner, shared):
    path = f"guides/{shared.id}"
    keeper = Client(owner.url, issue_token(make_user(admin=True)))

    assert [owner.request(each, path, {}).status_code for each in ("PATCH", "DELETE")] == [403, 403]
    keeper.patch(path, description="For all")
    assert owner.call("GET", path)["description"] == "For all"


def test_a_user_keeps_only_so_many(owner, user, monkeypatch):
    monkeypatch.setattr(actions, "MAX_GUIDES", 1)
    actions.create_guide(user, "Tea", [Step(description="Boil")])

    assert owner.request("POST", "guides", TEA).json()["error_type"] == "GUIDE_LIMIT_EXCEEDED"


def test_exports_are_imported_unchanged(owner):
    odd = {"description": "1. no: #x\n  - null ", "title": "1.10", "tools": ["a, b", "null", "~"]}
    owner.post("guides", name='a/"b"\n', description="no", steps=[odd, "null", "7"])

    for guide in owner.all("guides"):
        copy = owner.upload(
            "guides/import", owner.request("GET", f"guides/{guide['id']}/export").content
        )
        assert copy["unused_fields"] == []
        assert all(copy[field] == guide[field] for field in ("name", "description", "steps"))


def test_the_builtin_guides_are_whole_and_in_their_language():
    guides = builtin_guides()

    assert sorted(guide.language for guide in guides) == sorted(["en", "zh-hans", "zh-hant"] * 3)
    for guide in guides:
        assert language_of(guide.description, fallback="en") == guide.language
        for field in ("title", "visual_cues", "completion_indicators", "duration"):
            assert all(step[field] for step in guide.steps)


def test_migrating_again_adds_no_guides():
    before = builtin_guides().count()

    call_command("migrate", verbosity=0)

    assert builtin_guides().count() == before


def test_the_pages_show_a_users_own_and_the_shared_in_their_language(owner, user, shared):
    own = owner.post("guides", **TEA)
    browser, stranger = DjangoClient(), DjangoClient()
    browser.force_login(user)
    stranger.force_login(make_user())

    page = browser.get("/guides", headers={"Accept-Language": "zh-TW"}).text

    assert all(name in page for name in (own["id"], "Shared tea", "手沖咖啡"))
    assert "Pour-over" not in page
    assert browser.get(f"/guides/{shared.id}").status_code == 403
    assert stranger.get(f"/guides/new?copy={own['id']}").status_code == 404


def test_the_admin_never_shows_a_users_own(admin, owner, shared):
    own = owner.post("guides", **TEA)

    page = admin.get("/admin/guides/guide/").text

    assert shared.id in page
    assert own["id"] not in page
    assert admin.get(f"/admin/guides/guide/{quote(own['id'])}/change/").status_code == 302


def test_the_admin_imports_shared_guides(admin, shared):
    text = json.dumps({"name": "Shared tea 2", "steps": ["Boil"], "author": "Ann"})

    refused = admin.post("/admin/guides/guide/import/", {"text": "Nothing"})
    page = admin.post("/admin/guides/guide/import/", {"text": text}, follow=True).text

    assert "No steps were found" in refused.text
    assert "Not used: author" in page
    assert Guide.objects.get(name="Shared tea 2").owner is None
