import json
from io import StringIO
from pathlib import Path

import numpy as np
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from core.db import rows_of
from core.jobs import leases, running
from core.tasks import run_jobs
from harness.client import eventually
from inference.text import terms
from memory.terms import CODE, code_terms
from talent.access import get_pool
from talent.importing import embedding, storing
from tests.helpers import refusal
from tests.talent.importing import attempt, load, people

FILE = b"Name,Craft,Age,Shoe\nAda,Weaving,36,38\n"


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("ID,Name,Years\n1,Ada,3", "ID,Name,Years\n1,Ada,4", 1),
        ("ID,Years\n1,3", "ID,Years\n1,4", 1),
        ("ID,Name,Email\n1,Ada,a@x.org", "ID,Name,Email\n1,Ada,b@x.org", 1),
        ("ID,Name,Email\n1,Ada,a@x.org", "Name,Email\nAda B,A@X.org", 1),
        ("Name,Phone\nAda,0912-345-678", "Name,Phone,Years\nAda,+886 912345678,4", 1),
        ("Name,URL\nAda,github.com/ada", "URL,Years\nhttps://www.github.com/ada/,4", 1),
        ("Name,Years\nAda,3", "Name,Years\nAda,3\nAda,3", 1),
        ("Name,Years\nAda,3", "Name,Years\nAda,9", 2),
        ("Name,Email\nAda,a@x.org", "Name,Email\nAda,b@x.org", 2),
        ("ID,Name\n1,Ada", "ID,Name\n2,Ada", 2),
        ("ID,Name\n1,Ada", "ID,Name\n1,Bo", 2),
        ("ID,Years\n1,3", "ID,Skills\n1,Go", 2),
        ("Name,Phone\nAda,02-2345-6789", "Name,Phone\nBo,02-2345-6789", 2),
        ("ID,Name,Email\n1,Ada,hr@x.org", "ID,Name,Email\n2,Bo,hr@x.org", 2),
    ],
)
def test_who_is_the_same_person(user, first, second, count):
    for content in (first, second, first, second):
        report = load(user, content)

    assert (get_pool(user).candidates.count(), report["created"]) == (count, 0)


def test_an_update_keeps_what_the_new_row_leaves_out(user):
    load(user, "Name,Email,City,Years\nAda,a@x.org,Berlin,3\n")
    before = people(user)["Ada"]

    load(user, "Email,Country,Years\na@x.org,France,\n")

    after = people(user)["Ada"]
    assert (after.id, after.values) == (before.id, {"years": 3, "country": ["France"]})
    assert get_pool(user).revision == 2


def test_an_interrupted_import_carries_on_where_it_was(user, monkeypatch):
    monkeypatch.setattr(running, "SLICE", 0)
    job = attempt(user, "Name,Years\nBad,-1\n" + "".join(f"P{n},3\n" for n in range(1500)))
    assert (job.done, job.total, len(people(user))) == (1000, 1501, 999)

    def has_ended():
        if claimed := running.claim(user.pk):
            running.run(claimed)
        job.refresh_from_db()
        return job.state == "done"

    eventually(has_ended)
    assert [job.result[key] for key in ("created", "updated", "rejected_count")] == [1500, 0, 1]


def test_an_import_outlasts_a_lost_connection(user, monkeypatch):
    def lose_connection(*arguments):
        rows_of("SELECT pg_terminate_backend(pg_backend_pid())")

    with monkeypatch.context() as patch:
        patch.setattr(running, "advance", lose_connection)
        with pytest.raises(OperationalError):
            attempt(user, FILE)
    connection.close()
    leases.release(job := user.jobs.get())
    run_jobs(user.pk)

    eventually(lambda: job.refresh_from_db() or job.state == "done")
    assert list(people(user)) == ["Ada"]


def test_a_full_pool_takes_updates_but_nobody_new(user, monkeypatch):
    monkeypatch.setattr(storing, "MAX_CANDIDATES", 1)
    load(user, FILE)

    assert load(user, FILE)["updated"] == 1
    assert "at most 1" in attempt(user, "Name,Years\nBo,3\n").error["error_message"]


def test_text_is_found_by_its_words_at_once_and_embedded_later(user):
    load(user, f"Email,Company,Summary\na@x.org,Globex,{'Built payment systems. ' * 400}\n")
    [person] = people(user).values()
    assert set(np.frombuffer(person.terms, CODE)) >= set(code_terms(terms("payments globex")))

    eventually(lambda: not embedding.embed_some())
    assert person.excerpts.count() == embedding.MAX_EXCERPTS

    load(user, "Email,Summary\na@x.org,Paints.\n")
    eventually(lambda: not embedding.embed_some())
    assert person.excerpts.count() == 1


def test_previewing_then_importing_with_corrections(owner, user):
    columns = owner.upload("candidates/import/preview", FILE)["columns"]
    assert [tuple(column.values()) for column in columns] == [
        ("Name", "name", ["Ada"], False),
        ("Craft", "extra", ["Weaving"], False),
        ("Age", "ignore", [], True),
        ("Shoe", "extra", ["38"], False),
    ]
    assert people(user) == {}

    mapping = json.dumps({"Craft": "skills", "Shoe": "ignore"})
    job = owner.outcome(owner.upload("candidates/import", FILE, mapping=mapping))

    assert (job["result"]["created"], job["result"]["ignored_columns"]) == (1, ["Age", "Shoe"])
    assert people(user)["Ada"].values == {"skills": ["Weaving"]}
    eventually(lambda: not Path(settings.MEDIA_ROOT, "jobs", job["id"]).exists())


@pytest.mark.parametrize(
    "mapping", ["[", "[]", '{"Name": "boss"}', '{"Nom": "name"}', '{"Name": "id", "Shoe": "id"}']
)
def test_a_bad_mapping_is_refused(owner, mapping):
    upload = {"files": {"file": FILE}, "data": {"mapping": mapping}}
    response = owner.request("POST", "candidates/import/preview", **upload)

    assert refusal(response) == (400, "VALIDATION_ERROR")


@pytest.mark.parametrize("path", ["candidates/import", "candidates/import/preview"])
def test_a_strangers_pool_is_absent(owner, outsider, path):
    upload = {"files": {"file": FILE}, "data": {"pool_id": owner.post("pools/sample")["id"]}}

    assert refusal(outsider.request("POST", path, **upload)) == (404, "POOL_NOT_FOUND")


def test_the_command_imports_what_it_can(user, tmp_path):
    (good := tmp_path / "good.csv").write_bytes(FILE)
    out, err = StringIO(), StringIO()

    with pytest.raises(CommandError, match="1 of 2 files"):
        call_command(
            "importcandidates",
            tmp_path / "absent",
            good,
            user=user.username,
            stdout=out,
            stderr=err,
        )

    assert "1 created, 0 updated, 0 rejected\n  Age: A protected attribute" in out.getvalue()
    assert "No such file" in err.getvalue()
