import pytest

from core.errors import SetupError
from inference.builtin import catalog, preparing, sources


@pytest.fixture(autouse=True)
def empty_cache(settings, tmp_path):
    settings.MODEL_CACHE_DIR = tmp_path / "cache"
    settings.MODEL_SOURCE_DIR = None
    settings.BUILTIN_MODEL = "standard"


def choose():
    return preparing.prepare_chat_model(report=lambda progress: None)


def test_a_model_comes_from_the_named_folder(settings, tmp_path):
    settings.MODEL_SOURCE_DIR = tmp_path
    (tmp_path / catalog.STANDARD.prepared_file).write_bytes(b"weights")

    assert choose().path.read_bytes() == b"weights"


def test_a_folder_without_the_model_names_the_files_to_put_there(settings, tmp_path):
    settings.MODEL_SOURCE_DIR = tmp_path

    with pytest.raises(SetupError, match=r"model\.safetensors in .*SmolLM2"):
        choose()


def test_after_the_hub_refuses_the_standard_model_it_is_not_asked_again(monkeypatch):
    asked = []

    def refuse(model, on_bytes):
        asked.append(model)
        raise OSError("403")

    monkeypatch.setattr(sources, "download", refuse)
    catalog.SMALL.folder.mkdir(parents=True)
    catalog.SMALL.path.touch()

    assert choose() is choose() is catalog.SMALL
    assert asked == [catalog.STANDARD]
