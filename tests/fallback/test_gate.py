from datetime import timedelta

import pytest
from django.utils import timezone

from core.accounts.actions import issue_token
from fallback import log, tasks
from fallback.models import Decision
from harness.client import Client
from harness.scripted_model import Refusal, ScriptedModel, says
from inference.models import Provider
from tests.conftest import make_user
from tests.helpers import refusal

LIMITS = {"threshold": 0.4, "deadline": 10, "retries": 2, "max_tokens": 1000, "max_calls": 100}


@pytest.fixture(autouse=True)
def empty_log():
    log.save()
    Decision.objects.all().delete()


@pytest.fixture
def statistics(server_url):
    admin = Client(server_url, issue_token(make_user(admin=True)))
    return lambda **scope: admin.call("GET", "fallback/statistics", params=scope)


def test_each_trigger_reaches_the_model_and_is_counted(task, model, statistics):
    answers = [task.ask("What's next?")]
    task.observe("The cat is asleep")
    answers.append(task.ask("What's next?"))
    task.move(to=2)
    assert "Step 3" in task.ask("What's next?")
    answers.append(task.ask("Who invented this?"))
    while task.observe("The cat is asleep")["confidence"] >= 0.4:
        pass
    answers.append(task.ask("What's next?"))
    model.will(Refusal(400, {"error": "No"}))
    assert "I'm not sure where you are" in task.ask("What's next?")

    figures = statistics()
    assert answers == ["Hello there."] * 4
    assert figures["triggers"] == {
        "no_state": 1,
        "no_match": 1,
        "not_understood": 1,
        "low_confidence": 2,
    }
    assert figures["errors"] == {"MODEL_REFUSED": 1}
    assert figures["total"]["rate"] == pytest.approx(5 / 6)
    assert figures["total"]["model_p95_ms"] > 0
    assert sum(hour["decisions"] for hour in statistics(days=1)["periods"]) == 6


@pytest.mark.usefixtures("limits")
def test_the_admin_changes_the_threshold_the_switch_and_the_model_at_once(admin, grinding, model):
    def save(**fields):
        page = admin.post("/admin/fallback/policy/guides/change/", LIMITS | fields)
        assert page.status_code == 302

    grinding.observe("hmm")
    save(is_enabled="on", threshold=0.95)
    assert grinding.ask("Where am I?") == "Hello there."

    save(threshold=0.95)
    assert "Step 2 of 5" in grinding.ask("Where am I?")
    assert len(model.calls) == 1

    other = ScriptedModel()
    other.will(says("From the other."))
    provider = Provider.objects.create(name="Eyes", base_url=other.url, model="v", is_default=False)
    save(is_enabled="on", provider=provider.pk, max_tokens=77)
    assert grinding.ask("Why?") == "From the other."
    assert other.calls[0].body["max_tokens"] == 77
    other.close()


def test_role_choice_passes_the_same_gate(chat, owner, limits, statistics):
    assert chat.say("Give me a mock interview")["role_slug"] == "interviewer"
    assert owner.chat().say("zxqv")["role_slug"] == "coordinator"
    assert statistics(purpose="roles")["triggers"]["low_confidence"] == 1

    limits("roles", threshold=0)
    owner.chat().say("zxqv")

    assert statistics(purpose="roles")["outcomes"]["local"] == 2


def test_talent_queries_pass_the_same_gate(owner, model, limits, statistics):
    owner.outcome(owner.upload("candidates/import", b"name,skills\nAna,Python\nBo,Java\n"))
    owner.post("search", query="Python")
    owner.post("search", query="Python and frobnicating")
    limits("talent", is_enabled=False)

    assert owner.post("search", query="Python and frobnicating")["unresolved"]

    assert len(model.structured_calls) == 1
    outcomes = statistics(purpose="talent")["outcomes"]
    assert outcomes == {"local": 1, "failed": 1, "not_asked": 1, "answered": 0}


def test_only_admins_see_the_figures_and_never_the_question(admin, owner, grinding):
    grinding.ask("Why is my secret sour?")

    for path in ("overview/", "overview/?days=1&purpose=roles", "decision/", "policy/"):
        page = admin.get(f"/admin/fallback/{path}")
        assert page.status_code == 200
        assert "secret" not in page.text
    assert "Not understood" in admin.get("/admin/fallback/overview/").text
    assert refusal(owner.request("GET", "fallback/statistics")) == (403, "PERMISSION_DENIED")


def test_old_decisions_are_pruned():
    for days in (1, 31):
        Decision.objects.create(purpose="guides", created_at=timezone.now() - timedelta(days))

    tasks.prune_decisions()

    assert Decision.objects.count() == 1
