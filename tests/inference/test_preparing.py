from types import SimpleNamespace

import pytest
import requests

from core.errors import SetupError
from inference.builtin import catalog, preparing, sources


@pytest.fixture(autouse=True)
def empty_cache(settings, tmp_path):
    settings.MODEL_CACHE_DIR = tmp_path / "cache"
    settings.MODEL_SOURCE_DIR = None
    settings.BUILTIN_MODEL = "standard"


def choose():
    return preparing.prepare_chat_model(report=lambda progress: None)[0]


def test_a_model_comes_from_the_named_folder(settings, tmp_path):
    settings.MODEL_SOURCE_DIR = tmp_path
    (tmp_path / catalog.STANDARD.prepared_file).write_bytes(b"GGUF weights")
    (tmp_path / catalog.STANDARD.projector_file).write_bytes(b"GGUF projector")

    assert choose().path.read_bytes() == b"GGUF weights"
    assert choose().projector_path.read_bytes() == b"GGUF projector"


def test_a_folder_without_the_model_names_the_files_to_put_there(settings, tmp_path):
    settings.MODEL_SOURCE_DIR = tmp_path

    with pytest.raises(SetupError, match=r"model\.safetensors in .*SmolLM2"):
        choose()


def test_a_damaged_file_is_named(settings, tmp_path):
    settings.MODEL_SOURCE_DIR = tmp_path
    for name in (*catalog.STANDARD.source_files, *catalog.SMALL.source_files):
        (tmp_path / name).write_text("version https://git-lfs.github.com/spec/v1")

    with pytest.raises(SetupError, match="Could not read SmolLM2"):
        choose()


@pytest.mark.parametrize(("status", "times_asked"), [(403, 1), (503, 2)])
def test_a_refusal_by_the_hub_is_remembered_and_a_fault_is_not(monkeypatch, status, times_asked):
    asked = []

    def fail(model, on_bytes):
        asked.append(model)
        raise requests.HTTPError("No", response=SimpleNamespace(status_code=status))

    monkeypatch.setattr(sources, "download", fail)
    catalog.SMALL.folder.mkdir(parents=True)
    catalog.SMALL.path.touch()

    assert choose() is choose() is catalog.SMALL
    assert asked == [catalog.STANDARD] * times_asked
