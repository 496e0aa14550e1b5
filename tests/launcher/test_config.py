import pytest

from core.errors import SetupError
from project.config import Config


@pytest.mark.parametrize(
    "environ",
    [
        {"ROLECALL_BUILTIN": "huge"},
        {"ROLECALL_WEB_TOOLS": "maybe"},
        {"ROLECALL_CONTEXT_TOKENS": "8k"},
        {"ROLECALL_MODEL": "gpt"},
        {"ROLECALL_MODELS_DIR": "/no/such/folder"},
        {"ROLECALL_URL": "https://example.com/chat"},
        {"DATABASE_URL": "mysql://me:hunter2@db/x"},
        {"REDIS_URL": "redis://:hunter2@cache:port"},
        {"OPENAI_BASE_URL": "localhost:11434", "ROLECALL_MODEL": "m"},
    ],
)
def test_a_bad_setting_is_named_without_its_password(environ):
    with pytest.raises(SetupError, match=next(iter(environ))) as raised:
        Config.read(environ)

    assert "hunter2" not in str(raised.value)


def test_a_key_without_a_model_is_ignored():
    config = Config.read({"OPENAI_API_KEY": "sk-x", "OPENAI_BASE_URL": "nonsense"})

    assert (config.model_url, config.model_key, config.debug) == ("", "", False)


def test_the_secret_is_generated_once_and_kept_private(tmp_path):
    config = Config.read({"ROLECALL_DATA_DIR": str(tmp_path / "data")})

    assert config.prepare_data_dir() == config.prepare_data_dir()
    assert (config.data_dir / "secret_key").stat().st_mode & 0o077 == 0
