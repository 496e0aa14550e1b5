import base64
import io
import sys
import time

import pytest
from openai import OpenAI
from PIL import Image, ImageDraw

from harness.client import eventually
from harness.instance import FIRST_START_TIMEOUT, NO_MODEL, Instance
from inference.builtin import catalog, progress
from inference.builtin.progress import Progress, Stage
from inference.endpoints import builtin_vision_endpoint
from inference.errors import ModelNotReadyError, ModelUnavailableError
from project.launcher.children import Child
from project.launcher.model_server import ModelServer
from tests.launcher.joining import joining_the_tests

TOKENS_IN_A_TILE = 36


@pytest.fixture(autouse=True)
def no_launcher(settings, tmp_path):
    settings.RUN_DIR = tmp_path
    settings.BUILTIN_MODEL = "small"


def disc(colour):
    picture = Image.new("RGB", (600, 800), "white")
    ImageDraw.Draw(picture).circle((300, 400), 220, colour)
    file = io.BytesIO()
    picture.save(file, "JPEG")
    url = f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


def test_the_small_model_starts_on_demand_beside_a_provider_and_sees(settings, tmp_path):
    question = {"type": "text", "text": "What colour is the circle?"}
    with Instance(tmp_path, **NO_MODEL, **joining_the_tests()) as instance:
        instance.launch("--only", "web").wait_for(instance.is_healthy)
        settings.RUN_DIR = instance.data_dir / "run"
        assert instance.memory_of(progress.VISION) == 0

        with pytest.raises(ModelNotReadyError):
            builtin_vision_endpoint()
        eventually(lambda: not progress.read(progress.VISION).is_under_way, FIRST_START_TIMEOUT)
        endpoint = builtin_vision_endpoint()
        with OpenAI(base_url=endpoint.url, api_key=endpoint.key) as client:
            reply = client.chat.completions.create(
                model=endpoint.model,
                messages=[
                    {"role": "system", "content": "Answer briefly."},
                    {"role": "user", "content": [disc("green"), question]},
                ],
                max_tokens=30,
            )
        assert instance.memory_of(progress.CHAT) == 0

    assert "green" in reply.choices[0].message.content.lower()
    assert reply.usage.prompt_tokens < 3 * TOKENS_IN_A_TILE


def test_without_a_launcher_no_model_is_promised():
    with pytest.raises(ModelUnavailableError):
        builtin_vision_endpoint()


@pytest.mark.parametrize(
    ("chat_model", "reader"),
    [(catalog.STANDARD, catalog.STANDARD), (catalog.SMALL, catalog.SMALL_VISION)],
)
def test_the_standard_model_reads_pictures_and_its_stand_in_does_not(settings, chat_model, reader):
    settings.BUILTIN_MODEL = "standard"
    progress.report(progress.CHAT, Progress(Stage.READY, chat_model.name))
    progress.report(progress.VISION, Progress(Stage.READY, catalog.SMALL_VISION.name))

    assert builtin_vision_endpoint().model == reader.name


def test_a_failed_start_is_tried_again_only_on_a_later_demand(tmp_path):
    server = ModelServer(progress.VISION, Child("failing", [sys.executable, "-c", ""], tmp_path))
    server.start()
    eventually(lambda: server.child.has_exited)
    assert not server.note_exit()

    def demand():
        with pytest.raises(ModelUnavailableError, match="ended while starting"):
            builtin_vision_endpoint()
        server.start_if_requested()

    demand()
    server.retry_at = time.monotonic()
    server.start_if_requested()
    assert server.child.process is None

    demand()
    assert progress.read(progress.VISION).is_under_way
    server.child.stop()


def test_the_banner_follows_the_vision_model(client, user, model):
    client.force_login(user)

    def banner(state):
        progress.report(progress.VISION, state)
        return client.get("/model-status").text

    assert "banner" not in banner(Progress(Stage.IDLE))
    assert 'value="25"' in banner(Progress(Stage.DOWNLOADING, "Tiny", done=1, total=4))
    assert "The disk is full" in banner(Progress(Stage.FAILED, error="The disk is full."))
