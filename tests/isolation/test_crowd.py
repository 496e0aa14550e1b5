"""Fifty users at once, each with a marker in all that they own."""

import io
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from harness.client import eventually
from harness.scripted_model import says
from tests.isolation.people import worker_is_idle
from tests.talent.team import person as candidate
from tests.talent.team import pool_of

USERS = 50
MARKER = re.compile("quokka[a-z]{10}", re.IGNORECASE)


def markers_in(text):
    return {marker.capitalize() for marker in MARKER.findall(text)}


def search(api, guide):
    return str(api.post("search", query="Python", session_id="default"))


def ask_guide(api, guide):
    task = api.post(f"guides/{guide['id']}/start")
    return str(api.post("state/query", query="Why does it have to boil?", **task))


def export(api, guide):
    archive = zipfile.ZipFile(io.BytesIO(api.request("GET", "account/export").content))
    return b"".join(map(archive.read, archive.namelist())).decode()


def work(person, roles_path, errand):
    """The same names and words as everyone else, so that any shared cache would be hit."""
    api, marker = person.api, person.marker
    role = api.post(roles_path, name="Poet", system_prompt=f"{marker} role")
    api.post("memories", content=f"I keep bees in {marker}.")
    file = api.upload("attachments", f"Bees swarm in {marker} file".encode())
    guide = api.post("guides", name="Tea", steps=[{"description": f"Boil {marker} water."}])
    chat = api.chat(role_id=role["id"])
    message = {"content": f"Where do I keep bees? ({marker})", "attachment_ids": [file["id"]]}
    return api.post(f"{chat.path}/messages", **message)["content"], errand(api, guide)


def test_no_marker_reaches_anothers_reply_prompt_or_export(person, model):
    people = [person() for _ in range(USERS)]
    for each in people:
        pool_of(each.user, candidate(f"Al {each.marker}"))
    paths = [f"assistants/{each.user.assistants.get().pk}/roles" for each in people]
    # Whatever leaked into a prompt would come back in its reply.
    model.otherwise = lambda call: says(*re.findall(rf"(?i){MARKER.pattern}\W\w*", call.text))

    with ThreadPoolExecutor(USERS) as threads:
        results = list(threads.map(work, people, paths, cycle([search, ask_guide, export])))
    eventually(worker_is_idle, timeout=60)

    for each, seen in zip(people, results, strict=True):
        assert [markers_in(text) for text in seen] == [{each.marker}] * len(seen)
        assert {f"{each.marker} role", f"{each.marker} file"} <= {
            *re.findall(rf"{each.marker} [a-z]{{4}}", seen[0])
        }
    assert len(model.calls) >= USERS
    assert max(len(markers_in(call.text)) for call in model.calls + model.structured_calls) == 1
