import pytest
from django.utils import timezone

from harness.client import eventually, read_events
from harness.scripted_model import Hangup, Refusal, says
from roundtable import tasks
from roundtable.actions import MAX_RUNNING
from roundtable.models import Roundtable
from tests.helpers import refusal
from tests.roundtable.conftest import TOPIC, Table, is_for


@pytest.fixture
def held(owner, model, gate):
    """In the middle of its first turn of discussion."""
    model.will(says("One."), says("Two."), says("Half of", gate, " a turn."))
    table = Table(owner)
    eventually(lambda: "Half of" in table.state["speaking"].values())
    return table


def is_whole(state):
    slots = [(turn["seat_id"], turn["stage"]) for turn in state["transcript"] if turn["seat_id"]]
    positions = [turn["position"] for turn in state["transcript"]]
    return len(slots) == len(set(slots)) == 12 and positions == list(range(1, len(positions) + 1))


def test_events_stream_the_words_and_resume_after_any_turn(owner, held, gate):
    events = read_events(owner.request("GET", f"{held.path}/events?after=1", stream=True))

    opening = [next(events) for _ in range(3)]
    gate.set()
    rest = list(events)

    assert [event["type"] for event in opening] == ["turn", "state", "speaking"]
    assert list(opening[2]["seats"].values()) == ["Half of"]
    turns = [event["turn"] for event in opening + rest if event["type"] == "turn"]
    assert turns == held.state["transcript"][1:]


def test_every_seat_hears_an_interjection_once(held, model, gate):
    held.post("interject", content="What about\nnight shifts?")
    gate.set()

    assert is_whole(held.reaching())
    assert [is_for(call, "What about night shifts?") for call in model.calls[3:]] == [
        *(True, False, False, True, False)
    ]


def test_pausing_closes_the_request_and_resuming_speaks_the_turn_anew(held, model):
    assert held.post("pause")["status"] == "paused"
    assert model.calls[2].abandoned.wait(5)
    assert len(held.state["transcript"]) == 2

    held.post("resume")

    assert is_whole(held.reaching())


def test_stopping_is_final(owner, held, model):
    assert held.post("stop")["stage"] == "done"

    assert model.calls[2].abandoned.wait(5)
    assert refusal(owner.request("POST", f"{held.path}/resume", {})) == (
        409,
        "ROUNDTABLE_WRONG_STATUS",
    )
    assert (
        "Two." in owner.all(f"conversations/{held.post('continue')['id']}/messages")[1]["content"]
    )


def test_deleting_ends_its_work(owner, held, model):
    owner.call("DELETE", held.path)

    assert model.calls[2].abandoned.wait(5)
    assert owner.all("roundtables") == []


def test_a_worker_that_lost_its_lease_cannot_double_a_turn(held, gate):
    Roundtable.objects.filter(pk=held.id).update(lease="dead", lease_expires_at=timezone.now())

    tasks.resume_roundtables()
    tasks.resume_roundtables()
    gate.set()

    state = held.reaching()
    assert is_whole(state)
    assert "Half of" not in str(state["transcript"])


def test_an_outage_is_shown_and_waited_out(owner, model, gate):
    speak = model.otherwise
    model.will(says("One."), says("Two."), ["Cut", Hangup()])
    model.otherwise = lambda call: speak(call) if gate.is_set() else Refusal(401, {"error": "Down"})
    table = Table(owner)

    eventually(lambda: "Down" in str(table.state["error"]))
    gate.set()

    state = table.reaching()
    assert is_whole(state)
    assert state["error"] is None


def test_a_refusal_fails_it_with_the_cause_until_it_is_resumed(owner, model):
    model.will(says("One."), says("Two."), Refusal(400, {"error": "Not allowed"}))
    table = Table(owner)

    assert "Not allowed" in table.reaching("failed")["error"]["error_message"]
    table.post("resume")

    assert is_whole(table.reaching())


def test_running_tables_are_capped_and_hold_up_no_other_work(owner, model, gate):
    model.otherwise = lambda call: says(gate, "Hello.")
    tables = [Table(owner) for _ in range(MAX_RUNNING)]
    eventually(lambda: len(model.calls) == 2 * MAX_RUNNING)

    assert refusal(owner.request("POST", "roundtables", {"topic": TOPIC})) == (
        429,
        "TOO_MANY_ROUNDTABLES",
    )
    assert (
        owner.outcome(owner.upload("candidates/import", b"name,skills\nAna,Go\n"))["state"]
        == "done"
    )
    tables[0].post("pause")
    assert Table(owner).state["status"] == "running"


def test_a_stranger_finds_nothing(held, outsider, roles):
    for action in ("pause", "resume", "stop", "confirm", "interject", "continue"):
        assert (
            outsider.request("POST", f"{held.path}/{action}", {"content": "x"}).status_code == 404
        )
    for path in (held.path, f"{held.path}/export", f"{held.path}/events"):
        assert outsider.request("GET", path).status_code == 404
    theirs = {"topic": TOPIC, "role_ids": [roles["coach"], "sceptic"]}
    assert refusal(outsider.request("POST", "roundtables", theirs)) == (404, "ROLE_NOT_FOUND")
