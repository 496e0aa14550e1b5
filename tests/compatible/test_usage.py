import openai
import pytest
from django.contrib.admin import site
from django.urls import reverse

from conversations.models import Message
from conversations.models.usage import DailyUse, Quota
from conversations.usage import quotas
from conversations.usage.recording import add
from core.accounts.deleting import delete_account
from harness.client import eventually
from harness.scripted_model import Refusal, calls, chunk, says, used
from inference import client
from tests.helpers import refusal


@pytest.fixture(autouse=True)
def nothing_left_behind():
    yield
    Quota.objects.all().delete()
    client.uncounting.clear()


def record_tokens(user_id, prompt_tokens, completion_tokens):
    add(user_id, "", prompt_tokens=prompt_tokens, completion_tokens=completion_tokens)


def today(owner):
    return owner.call("GET", "usage")["today"]


def test_use_is_summed_and_outlives_its_conversation(owner, user, chat, model, roles):
    owner.patch(chat.path, role_id=roles["assistant"])
    model.will(
        [calls("calculate", expression="6*7"), chunk("tool_calls"), used(100, 10)],
        ["42", chunk("stop"), used(120, 2)],
        Refusal(403, {}),
    )

    reply = Message.objects.get(pk=chat.say("What is six times seven?")["id"])
    chat.say("And again?")
    owner.call("DELETE", chat.path)
    record_tokens(user.pk, 5, 3)

    assert (reply.prompt_tokens, reply.completion_tokens) == (220, 12)
    usage = owner.call("GET", "usage?days=2")
    by_role = usage["roles"]["assistant"]
    assert [by_role[name] for name in ("turns", "errors", "switches", "tokens")] == [2, 1, 1, 232]
    assert 0 < by_role["mean_first_word_ms"] <= by_role["mean_reply_ms"]
    assert [day["tokens"] for day in usage["days"].values()] == [0, 240]
    assert usage["quota"] == {"daily_turns": None, "daily_tokens": None}
    user_id = user.pk
    delete_account(user)
    record_tokens(user_id, 1, 1)
    assert not DailyUse.objects.filter(user=user_id).exists()


def test_tokens_are_estimated_when_the_server_will_not_count(owner, chat, model, gate):
    model.will(Refusal(400, {"error": {"message": "Unknown parameter: stream_options"}}))

    assert chat.say("Hello")["status"] == "complete"
    whole = today(owner)["completion_tokens"]
    model.will(says("A long start. " * 20, gate))
    chat.begin("Go on")
    eventually(lambda: chat.messages()[-1]["content"])
    owner.post(f"{chat.path}/stop")

    assert ["stream_options" in call.body for call in model.calls] == [True, False, False]
    assert whole > 0
    eventually(lambda: today(owner)["completion_tokens"] > whole + 50)


def test_a_limit_is_renamed_for_models_that_insist(ask, model):
    model.will(Refusal(400, {"error": {"message": "Use 'max_completion_tokens' instead."}}))

    ask("Hello", max_tokens=5)

    assert model.calls[-1].body["max_completion_tokens"] == 5
    assert "max_tokens" not in model.calls[-1].body


def test_quotas_refuse_with_the_time_of_reset(owner, user, chat, ask, model, gate):
    Quota.objects.create(daily_turns=1)
    model.will(says(gate, "Done"))
    chat.begin("One")

    response = owner.request("POST", f"{owner.chat().path}/messages", {"content": "Two"})

    assert refusal(response) == (429, "QUOTA_EXCEEDED")
    assert "00:00 UTC" in response.json()["error_message"]
    gate.set()
    Quota.objects.create(user=user, daily_tokens=10_000)
    quotas.check(user.pk)
    record_tokens(user.pk, 9_000, 1_000)
    with pytest.raises(openai.RateLimitError, match="10,000 tokens") as refused:
        ask("Three")
    assert refused.value.code == "insufficient_quota"
    assert 0 < int(refused.value.response.headers["Retry-After"]) <= 86_401


def test_admins_see_figures_and_nothing_that_was_said(admin, owner, user, chat):
    chat.say("Remember that my parrot is called Zanzibar")
    record_tokens(user.pk, 10**9, 0)
    add = reverse("admin:conversations_quota_add")
    assert admin.post(add, {"user": user.pk, "daily_turns": 4321}).status_code == 302
    assert [admin.post(add, {}).status_code for _ in range(2)] == [302, 200]

    home = admin.get("/admin/").text
    [heaviest, *_] = admin.get("/api/usage/all").json()["heaviest_users"]

    assert user.username in home
    assert "/ 4,321" in home
    assert (heaviest["username"], heaviest["quota"]["daily_turns"]) == (user.username, 4321)
    assert admin.get("/admin/?days=x").status_code == 400
    assert refusal(owner.request("GET", "usage/all")) == (403, "PERMISSION_DENIED")
    pages = [home]
    for model in site._registry:
        url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        pages.append(admin.get(url).text)
    assistant = user.assistants.get()
    for path in (f"core/user/{user.pk}", f"roles/role/{assistant.roles.get(is_default=True).pk}"):
        confirmation = admin.get(f"/admin/{path}/delete/")
        assert confirmation.status_code == 200
        pages.append(confirmation.text)
    assert not [page for page in pages if "Zanzibar" in page or chat.id in page]


def test_a_roundtable_spends_the_quota_and_resumes_when_it_is_raised(owner, user, model):
    model.otherwise = lambda call: says("A point about rent.", used(10, 5))
    quota = Quota.objects.create(user=user, daily_turns=2)
    wanted = {"topic": "Move?", "role_ids": ["coach", "assistant"], "rounds": 1}
    path = f"roundtables/{owner.post('roundtables', auto_confirm=True, **wanted)['id']}"

    eventually(lambda: owner.call("GET", path)["stage"] == "failed")

    assert owner.call("GET", path)["error"]["error_type"] == "QUOTA_EXCEEDED"
    assert (today(owner)["turns"], today(owner)["tokens"]) == (2, 30)
    assert owner.request("POST", "roundtables", wanted).status_code == 429
    quota.delete()
    owner.post(f"{path}/resume")
    eventually(lambda: owner.call("GET", path)["stage"] == "done")


def test_a_guide_answers_without_the_model_once_the_quota_is_spent(owner, user, model):
    model.otherwise = lambda call: says("Use a sock.", used(90, 10))
    Quota.objects.create(user=user, daily_tokens=100)
    guide = owner.post("guides", name="Tea", steps=[{"description": "Boil the water"}])
    asked = owner.post(f"guides/{guide['id']}/start") | {"query": "What can replace a strainer?"}

    first, second = (owner.post("state/query", **asked)["response"] for _ in range(2))

    assert (first, len(model.calls), today(owner)["tokens"]) == ("Use a sock.", 1, 100)
    assert second != first
