"""Servers that share Postgres and Redis, and are told no secret key, agree on the first one's."""

import os
from contextlib import suppress
from urllib.parse import urlsplit

import redis

from project.config import Config, create_once


def agree_on_secret_key(config: Config) -> None:
    """Through Redis, since the key's purpose is that a copy of the database is not enough."""
    if config.embeds_services or os.environ.get("ROLECALL_SECRET_KEY"):
        return
    own, name = config.prepare_data_dir(), name_for(config.database_url)
    # Whatever is wrong with REDIS_URL is reported once the command connects.
    with (
        suppress(redis.RedisError, ValueError),
        redis.Redis.from_url(config.redis_url, socket_connect_timeout=5) as client,
    ):
        client.set(name, own, nx=True)
        if (shared := client.get(name)) and shared != own.encode():
            adopt(config, own, shared)


def name_for(database_url: str) -> str:
    """By the database's name alone, since servers may reach it at different addresses."""
    return f"rolecall:secret-key:{urlsplit(database_url).path}"


def adopt(config: Config, own: str, shared: bytes) -> None:
    create_once(config.data_dir / "secret_key.replaced", own)
    draft = config.data_dir / f"secret_key.{os.getpid()}"
    draft.touch(0o600)
    draft.write_bytes(shared)
    draft.replace(config.data_dir / "secret_key")
