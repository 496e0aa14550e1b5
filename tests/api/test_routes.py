import pytest

from roles.choosing.lessons import teach
from roles.models import Role
from tests.api.world import POOL
from tests.helpers import refusal


def test_a_download_can_be_asked_for_by_its_type(owner, chat):
    accept = {"Accept": "text/markdown"}

    response = owner.request("GET", f"{chat.path}/export?format=md", headers=accept)

    assert response.headers["Content-Type"].startswith("text/markdown")


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=1001", "limit=ten", "cursor=cD14", "cursor=cD0A"]
)
def test_a_bad_page_is_refused(owner, chat, query):
    response = owner.request("GET", f"{chat.path}/messages?{query}")

    assert refusal(response) == (400, "VALIDATION_ERROR")


def test_a_lesson_is_listed_and_forgotten_only_by_its_owner(owner, outsider, user, roles):
    assistant = user.assistants.get()
    teach(assistant, Role.objects.get(pk=roles["coach"]), "Am I ready?", "")
    path = f"assistants/{assistant.pk}/lessons"

    [lesson] = owner.all(path)

    assert (lesson["role_id"], lesson["text"]) == (roles["coach"], "Am I ready?")
    theirs = f"assistants/{outsider.all('assistants')[0]['id']}/lessons/{lesson['id']}"
    assert refusal(outsider.request("DELETE", theirs)) == (404, "NOT_FOUND")
    owner.call("DELETE", f"{path}/{lesson['id']}")
    assert owner.all(path) == []


def test_searches_and_jobs_are_listed_only_to_their_owner(owner, outsider):
    job = owner.outcome(owner.upload("candidates/import", POOL))
    key = owner.post("search", query="Java")["session_id"]

    assert owner.all("jobs") == [job]
    assert [each["session_id"] for each in owner.all("session")] == [key]
    assert [each["query"] for each in owner.all(f"session/{key}/log")] == ["Java"]
    assert outsider.all("jobs") == outsider.all("session") == []
    assert refusal(outsider.request("GET", f"session/{key}/log")) == (404, "SESSION_NOT_FOUND")
