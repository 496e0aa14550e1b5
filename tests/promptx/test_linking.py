import pytest
from django.contrib.auth.models import Permission

from harness.client import eventually
from memory import tasks
from memory.models import PromptXLink
from memory.promptx import sending

LINKS = "/admin/memory/promptxlink/"


def test_saving_a_link_activates_its_role_with_its_key(add_link, promptx):
    assert "is working" in add_link(api_key="its-key")

    assert promptx.calls == ["action", "recall"]
    assert promptx.authorization == "Bearer its-key"
    assert "its-key" not in PromptXLink.objects.get().encrypted_key


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"role": "nobody"}, "error: no role nobody"),
        ({"base_url": "http://[broken"}, "Invalid IPv6"),
    ],
)
def test_a_link_that_cannot_work_says_why(add_link, fields, complaint):
    assert complaint in add_link(**fields)
    assert not PromptXLink.objects.filter(is_up=True)


def test_with_web_tools_off_only_this_machine_is_asked(add_link, promptx, monkeypatch):
    monkeypatch.setattr("core.mcp_client.is_local", lambda url: False)

    assert "ROLECALL_WEB_TOOLS is off" in add_link()
    assert promptx.calls == []


def test_a_server_belongs_to_one_assistant(link, add_link, admin, promptx, outsider):
    other = outsider.all("assistants")[0]["id"]
    respelt = f"http://LOCALHOST:{promptx.port}/mcp/"

    assert "linked to another assistant" in add_link(assistant=other, base_url=respelt)
    assert "already exists" in add_link(base_url=f"{promptx.url}/second")
    form = {"assistant": other, "base_url": promptx.url, "role": link.role}
    assert admin.post(f"{LINKS}{link.pk}/change/", form).status_code == 302
    assert PromptXLink.objects.get().assistant == link.assistant


def test_the_connection_can_be_tested(link, admin, promptx):
    promptx.stop()
    action = {"action": "test_connection", "_selected_action": link.pk}

    assert "PromptX failed" in admin.post(LINKS, action, follow=True).text


def test_only_superusers_link(client, user):
    user.is_staff = True
    user.save()
    user.user_permissions.set(Permission.objects.all())
    client.force_login(user)

    assert client.get(f"{LINKS}add/").status_code == 403


def test_the_worker_sends_what_is_saved_or_learned(link, owner, chat, promptx):
    owner.post("memories", content="I like tea")
    chat.say("I am allergic to peanuts.")
    eventually(lambda: len(owner.all("memories")) == 2)
    assert "remember" not in promptx.calls

    tasks.visit_promptx_links()

    eventually(lambda: len(promptx.engrams) == 2)
    assert set(promptx.contents) == {memory["content"] for memory in owner.all("memories")}


def test_each_memory_is_sent_once(visit, owner, promptx):
    for number in range(sending.BATCH + 2):
        owner.post("memories", content=f"Shelf {number} holds\r\njars")
    visit()
    owner.post("memories", content="Shelf 0 holds\r\njars")
    visit()

    assert len(promptx.contents) == len(set(promptx.contents)) == sending.BATCH + 2


def test_what_is_not_for_sharing_stays_here(add_link, owner, outsider, roles, promptx):
    owner.post("memories", content="I was born in Tainan")
    add_link()
    owner.patch(f"roles/{roles['coach']}", has_private_memory=True)
    owner.post("memories", content="I fear heights", role_id="coach")
    owner.post("memories", content="My password is hunter2!")
    outsider.post("memories", content="I keep bees")
    owner.post("memories", content="I live in Taipei")
    owner.post("memories", content="I live in Osaka")

    sending.visit(PromptXLink.objects.get().pk)

    assert promptx.contents == ["I live in Osaka"]


def test_memories_wait_for_a_server_that_is_down(link, visit, owner, promptx):
    promptx.stop()
    owner.post("memories", content="I keep bees")
    forgotten = owner.post("memories", content="I play the oboe")
    visit()
    owner.call("DELETE", f"memories/{forgotten['id']}")
    promptx.start()

    sending.visit(link.pk)
    assert promptx.calls == [], "It is too soon to try again"
    visit()

    assert promptx.calls == ["action", "recall", "remember"]
    assert promptx.contents == ["I keep bees"]
