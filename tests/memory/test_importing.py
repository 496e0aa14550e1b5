import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db.models.functions import Now

from conversations.importing import job as importing
from core import tasks
from core.jobs import leases, running
from core.models import Job
from harness.client import Chat, eventually
from memory import transfer
from tests.helpers import refusal

MESSAGES = [
    {
        "sender": "user",
        "name": "Ana",
        "content": "I live in Lima",
        "created_at": "2024-05-08T10:00Z",
    },
    {"sender": "assistant", "content": "Try the ceviche.", "created_at": "2024-05-08T10:01Z"},
]


def node(parent, role, *parts, **fields):
    content = {"content_type": "text", "parts": list(parts)}
    message = {"author": {"role": role}, "content": content, "create_time": 1715162400.5}
    return {"parent": parent, "message": message | fields}


CHATGPT = {
    "id": "abc",
    "title": "Lunch",
    "current_node": "answer",
    "mapping": {
        "root": {"parent": None, "message": None},
        "rules": node("root", "system", "Be kind"),
        "question": node("rules", "user", {"asset_pointer": "file"}, "午餐吃什麼？"),
        "abandoned": node("question", "assistant", "Soup."),
        "call": node("question", "assistant", "search()", recipient="web"),
        "answer": node("call", "assistant", "Noodles.\ue200cite\ue202turn0\ue201"),
    },
}


def zipped(name, content):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def send(owner, *conversations, **options):
    return owner.post("conversations/import", conversations=conversations, **options)


def test_an_import_is_recallable_when_done_and_can_be_continued(owner, outsider, model, known):
    started = send(owner, {"title": "Lunch", "messages": MESSAGES}, {"messages": []})
    job = owner.outcome(started)

    [lunch, empty] = job["result"]["conversations"]
    assert (job["state"], job["done"], job["total"], empty["message_ids"]) == ("done", 2, 2, [])
    assert owner.recall("ceviche")[0]["id"] == lunch["message_ids"][1]
    assert known() == []
    chat = Chat(owner, lunch["id"])
    assert chat.messages()[0]["created_at"] == "2024-05-08T10:00:00Z"
    chat.say("And to drink?")
    assert model.calls[0].messages[2]["content"] == "Try the ceviche."
    assert refusal(outsider.request("GET", f"jobs/{job['id']}")) == (404, "JOB_NOT_FOUND")
    assert not Job.objects.get(pk=job["id"]).file


def test_an_old_statement_is_learned_as_history(owner, known):
    owner.post("memories", content="I live in Oslo")

    owner.outcome(send(owner, {"messages": MESSAGES}, learn=True))

    assert (known(), known("status=superseded")) == (["I live in Oslo"], ["I live in Lima"])
    assert "Lima" not in str(owner.recall("Where do I live?"))


def test_chatgpts_export_gives_the_branch_that_was_on_screen_and_only_once(owner):
    export = json.dumps([CHATGPT, {"mapping": 3}], ensure_ascii=False)
    files = [zipped("export/conversations.json", export), export.encode("utf-16")]

    first, again = (owner.outcome(owner.upload("conversations/import", f))["result"] for f in files)

    assert (first["created"], again["created"], again["known"]) == (1, 0, 1)
    assert [rejection["row"] for rejection in first["rejected"]] == [2]
    [conversation] = owner.all("conversations")
    contents = [message["content"] for message in Chat(owner, conversation["id"]).messages()]
    assert (conversation["title"], contents) == ("Lunch", ["午餐吃什麼？", "Noodles."])


@pytest.mark.parametrize(
    "spelling", ["8 May 2024 10:00", "2024/5/8 10:00", "2024年5月8日 10:00", 1715162400]
)
def test_dates_as_people_write_them(owner, spelling):
    message = {"Sender": "User", "Content": "Hi", "created_at": spelling}

    owner.outcome(send(owner, {"Messages": [message]}))

    assert owner.all("conversations")[0]["created_at"] == "2024-05-08T10:00:00Z"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"sender": "robot"}, "messages.0.sender"), ({"created_at": "05/08/2024"}, "two dates")],
)
def test_a_mistake_in_a_request_is_named_at_once(owner, fields, cause):
    body = {"conversations": [{"messages": [MESSAGES[0] | fields]}]}

    response = owner.request("POST", "conversations/import", body)

    assert refusal(response) == (400, "VALIDATION_ERROR")
    assert cause in response.json()["error_message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[{", "not valid JSON"),
        (zipped("a.txt", "x"), "no conversations.json"),
        (b"[1]", "No conv"),
    ],
)
def test_a_bad_file_fails_its_job_with_the_cause(owner, content, cause):
    job = owner.outcome(owner.upload("conversations/import", content))

    assert job["state"] == "failed"
    assert cause in job["error"]["error_message"]


def test_a_job_whose_worker_died_resumes_with_nothing_lost_or_doubled(owner, user, monkeypatch):
    monkeypatch.setattr("core.jobs.api.enqueue", lambda *arguments: None)
    monkeypatch.setattr(importing, "BATCH_MESSAGES", 2)
    started = send(owner, {"messages": MESSAGES * 3})
    stalled = importing.import_conversations(running.claim(user.pk))
    next(stalled)
    assert running.claim(user.pk) is None

    user.jobs.update(lease_expires_at=Now() - timedelta(seconds=1))
    tasks.resume_jobs()

    [conversation] = owner.outcome(started)["result"]["conversations"]
    with pytest.raises(running.JobTakenError):
        next(stalled)
    stored = Chat(owner, conversation["id"]).messages()
    assert [message["id"] for message in stored] == conversation["message_ids"]


def test_memories_survive_export_and_import(owner, outsider, tell):
    tell("I live in Lima", "I moved to Oslo", "Remember that 我對花生過敏")
    export = owner.request("GET", "memories/export").content

    first, again = (outsider.outcome(outsider.upload("memories/import", export)) for _ in range(2))

    assert (first["result"]["created"], again["result"]["created"]) == (3, 0)
    assert outsider.request("GET", "memories/export").content == export
    assert outsider.recall("Where do I live?")[0]["content"] == "I moved to Oslo"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "big5"])
def test_a_typed_list_of_memories(owner, known, encoding):
    text = f"我的記憶：\r\n\r\n- 我對花生過敏\r\n2. 我喜歡喝烏龍茶\r\n{'x' * 2001}\r\n"

    result = owner.outcome(owner.upload("memories/import", text.encode(encoding)))["result"]

    assert known() == ["我喜歡喝烏龍茶", "我對花生過敏"]
    assert [rejection["row"] for rejection in result["rejected"]] == [5]


@pytest.mark.parametrize(
    "text",
    [
        'Content,type,strength\nI like tea,preference,\n"I live in Lima, Peru",fact,0.5\n',
        "id\t內容\n1\tI like tea\n2\tI live in Lima, Peru",
        "memory\nI like tea\nI live in Lima, Peru",
        "| Memory | Type |\n|---|---|\n| I like tea | fact |\n| I live in Lima, Peru | fact |",
        'Here you are.\n```json\n["I like tea", "I live in Lima, Peru"]\n```\nAnything else?',
        '// Mine\n{"memories": ["I like tea", "I live in Lima, Peru"]}',
        '{"content": "I like tea"}\n{"content": "I live in Lima, Peru"}\n',
        "```\nI like tea\nI live in Lima, Peru\n```",
    ],
)
def test_memories_are_read_from_tables_and_wrapped_json(owner, known, text):
    owner.outcome(owner.upload("memories/import", text.encode()))

    assert known() == ["I like tea", "I live in Lima, Peru"]


@pytest.mark.parametrize(
    "text",
    [
        "<!DOCTYPE html>\n<p>I like tea</p>",
        "%PDF-1.4\n1 0 obj\nendobj",
        "name,email\nAna,ana@example.com",
        'Mine\n{\n"memories": [\n"I like tea"\n]\n}',
    ],
)
def test_what_is_not_a_list_of_memories_is_refused(owner, known, text):
    job = owner.outcome(owner.upload("memories/import", text.encode()))

    assert (job["error"]["error_type"], known()) == ("VALIDATION_ERROR", [])


def test_a_rejection_names_no_internals(owner):
    job = owner.outcome(owner.upload("memories/import", b'["I like tea", 5]'))

    assert job["result"]["rejected"] == [
        {"row": 2, "reason": "This should be an object with named fields."}
    ]


def test_an_odd_message_does_not_cost_its_conversation(owner):
    messages = [
        {"role": "system", "content": "Be kind"},
        {"role": "user", "content": [{"type": "text", "text": "Hi"}, {"type": "image_url"}]},
        {"role": "assistant", "content": None},
        {"role": "assistant", "content": "word " * 20_001},
    ]

    [conversation] = owner.outcome(send(owner, {"messages": messages}))["result"]["conversations"]

    first, second = (each["content"] for each in Chat(owner, conversation["id"]).messages())
    assert (first, len(second), second[-1]) == ("Hi", 100_000, "…")


@pytest.fixture
def half_done(owner, user, monkeypatch):
    """An import that has stored one of its two memories, and the batches still to come."""
    monkeypatch.setattr("core.jobs.api.enqueue", lambda *arguments: None)
    monkeypatch.setattr(transfer, "BATCH", 1)
    owner.upload("memories/import", b"I like tea\nI live in Lima")
    job = running.claim(user.pk)
    batches = transfer.import_memories(job)
    next(batches)
    return job, batches


def test_a_stopped_import_keeps_what_it_has_stored(owner, outsider, known, half_done):
    job, batches = half_done
    assert refusal(outsider.request("DELETE", f"jobs/{job.pk}")) == (404, "JOB_NOT_FOUND")

    owner.call("DELETE", f"jobs/{job.pk}")

    with pytest.raises(running.JobTakenError):
        next(batches)
    running.finish(job, Job.State.DONE)
    stopped = owner.call("GET", f"jobs/{job.pk}")
    assert (stopped["error"]["error_type"], stopped["result"]["created"]) == ("JOB_STOPPED", 1)
    assert known() == ["I like tea"]


def test_forgetting_everything_stops_an_import(owner, known, half_done):
    owner.post("memories/clear")

    with pytest.raises(running.JobTakenError):
        next(half_done[1])
    assert known() == []


def test_a_lease_lasts_as_long_as_its_worker(user, half_done, monkeypatch):
    monkeypatch.setattr(leases, "RENEWAL_SECONDS", 0.01)
    job, _batches = half_done
    leases.release(job)

    with leases.renewed(job):
        eventually(lambda: not running.waiting().filter(pk=job.pk).exists())

    assert running.claim(user.pk) is None
