import secrets

import pytest
from django.db import connection

from harness.instance import Instance


@pytest.fixture
def external(tmp_path, settings, model):
    """An empty instance, on a database of its own in the tests' Postgres."""
    name = f"restored_{secrets.token_hex(4)}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
    variables = {
        "DATABASE_URL": f"postgres://rolecall@/{name}?host={settings.CONFIG.socket_dir}",
        "ROLECALL_MODEL": "scripted",
        "OPENAI_BASE_URL": model.url,
    }
    (folder := tmp_path / "external").mkdir()
    with Instance(folder, **variables) as instance:
        yield instance
