import base64
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from guides.answering.prompting import INSTRUCTIONS
from guides.models import Session
from guides.tracking import looking
from guides.tracking.looking import TRACKING_PROMPT
from harness.client import eventually
from harness.scripted_model import Hangup, Refusal, says
from tests.guides.conftest import Task, picture, picture_in
from tests.helpers import refusal

RINSING = "Hands rinse a paper filter in a cone."


@pytest.fixture
def threads():
    with ThreadPoolExecutor(16) as pool:
        yield pool


def test_a_photo_is_described_and_tracked_upright_small_and_bare(task, model):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Camera Co"
    model.will(says(RINSING))

    state = task.observe(image=picture(size=(4000, 3000), exif=exif, comment="at home"))

    assert (state["step"], state["observation"]) == (3, RINSING)
    sent = picture_in(model.calls[0])
    assert sent.size == (384, 512)
    assert not {"exif", "comment"} & set(sent.info)
    assert "base64" not in str(Session.objects.values().get(pk=task.id))


def test_a_picture_may_be_a_data_url_or_an_upload(owner, task, model):
    model.otherwise = lambda call: says(RINSING)
    large = picture(size=(1200, 1000), kind="BMP")

    assert task.observe(image=f"data:image/bmp;base64,{large}")["effect"] == "matched"
    files = {"image": ("a.png", base64.b64decode(picture(size=(1, 1100), kind="PNG")))}
    assert (
        owner.call("POST", "state/process", files=files, data={"session_id": task.id})["step"] == 3
    )


@pytest.mark.parametrize(
    "image",
    ["not a picture", "http://127.0.0.1:9/a.jpg", picture()[:400], picture(kind="TIFF"), 7, "圖"],
    ids=range(6),
)
def test_what_is_no_picture_is_refused(owner, task, model, image):
    response = owner.request("POST", "state/process", {"session_id": task.id, "image": image})

    assert refusal(response) == (400, "IMAGE_UNREADABLE")
    assert model.calls == []


def test_a_small_file_of_too_many_pixels_is_refused(owner, task, tmp_path):
    Image.new("1", (9000, 9000)).save(path := tmp_path / "wall.png")
    fields = {"files": {"image": path.read_bytes()}, "data": {"session_id": task.id}}

    assert refusal(owner.request("POST", "state/process", **fields)) == (400, "IMAGE_TOO_LARGE")


def test_while_the_model_looks_frames_are_dropped_and_questions_answered(
    grinding, model, gate, threads
):
    model.will(says(gate, RINSING))
    first = threads.submit(grinding.twin().observe, image=picture())
    eventually(lambda: model.calls)

    assert [grinding.observe(image=picture())["effect"] for _ in range(3)] == ["dropped"] * 3
    assert "Step 2 of 5" in grinding.ask("Where am I?")
    gate.set()

    assert first.result()["step"] == 3
    assert len(model.calls) == 1


def test_a_picture_never_overrules_the_user(grinding, model, gate, threads):
    model.will(says(gate, "Coffee is served in a warm mug."), says(RINSING))
    slow = threads.submit(grinding.twin().observe, image=picture())
    eventually(lambda: model.calls)

    grinding.move(to=4)
    gate.set()

    assert slow.result()["step"] == 4
    assert grinding.observe(image=picture())["step"] == 4


def test_a_failure_is_named_and_the_next_picture_is_looked_at(grinding, model):
    model.will(Refusal(400, {"error": "This model has no image input"}), says(RINSING))

    state = grinding.observe(image=picture())

    assert (state["step"], state["effect"]) == (2, "failed")
    assert state["error"]["error_type"] == "IMAGES_NOT_SUPPORTED"
    assert grinding.observe(image=picture())["step"] == 3


def test_tracking_keeps_its_prompt_whatever_questions_do_beside_it(owner, model, threads, limits):
    limits(deadline=1)
    mishaps = {
        "refused": Refusal(500, {"error": "No"}),
        "cut": ["Half an", Hangup()],
        "garbled": [b"data: {\n\n"],
        "hung": says(30.0),
        "fine": says(0.05, "Yes."),
    }
    model.otherwise = lambda call: next(
        (script for word, script in mishaps.items() if f"Why {word}" in call.text),
        says(0.02, RINSING),
    )
    tasks = [Task(owner, step=2) for _ in range(3)]

    def watch(task):
        return [task.observe(image=picture())["effect"] for _ in range(12)]

    def walk_away(task):
        body = {"session_id": task.id, "query": "Why hung?"}
        with pytest.raises(OSError, match="timed out"):
            task.client.session.post(f"{owner.url}/api/state/query", json=body, timeout=0.2)

    frames = [threads.submit(watch, task.twin()) for task in tasks]
    questions = [threads.submit(walk_away, task.twin()) for task in tasks] + [
        threads.submit(task.twin().ask, f"Why {word}?") for task in tasks for word in mishaps
    ]
    for question in questions:
        question.result()

    assert {effect for each in frames for effect in each.result()} == {"matched"}
    assert [task.observe(image=picture())["step"] for task in tasks] == [3, 3, 3]
    for call in model.calls:
        expected = INSTRUCTIONS if "Question: Why" in call.text else TRACKING_PROMPT
        assert call.messages[0] == {"role": "system", "content": expected}


def test_a_picture_is_not_used_once_another_process_has_received_a_later_one(task):
    session = Session.objects.get(pk=task.id)
    looking.keep_latest(session, "the earlier")
    assert looking.latest_of(session) == "the earlier"
    ours = looking.latest[session.pk]

    looking.keep_latest(session, "the later")
    looking.latest[session.pk] = ours

    assert looking.latest_of(session) is None
