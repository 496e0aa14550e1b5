"""Checks that Postgres and Redis can serve us, whether they are embedded or not."""

import psycopg
import redis
from django.db import connection

from core.errors import SetupError, first_line
from project.config import Config


def check_connections(config: Config) -> None:
    if config.database_url:
        check_postgres()
    if config.redis_url:
        try:
            with redis.Redis.from_url(config.redis_url, socket_connect_timeout=5) as client:
                client.ping()
        except (redis.RedisError, ValueError) as error:
            raise SetupError(f"Cannot connect to REDIS_URL: {first_line(error)}.") from error


def check_postgres() -> None:
    # Not through the pool, which would retry quietly and hide the cause.
    try:
        with psycopg.connect(**connection.get_connection_params()) as direct:
            found = direct.execute("SELECT FROM pg_available_extensions WHERE name = 'vector'")
    except psycopg.Error as error:
        raise SetupError(f"Cannot connect to DATABASE_URL: {first_line(error)}.") from error
    if not found.rowcount:
        raise SetupError("The Postgres at DATABASE_URL lacks the pgvector extension: install it.")


def check_secret_key() -> None:
    """Under another key, sign-ins, links and stored keys would work on some servers only."""
    others = """
        SELECT split_part(application_name, ' ', 4) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name ~ '^rolecall [0-9a-f]{8} '
        AND split_part(application_name, ' ', 2)
            <> split_part(current_setting('application_name'), ' ', 2)
    """
    with connection.cursor() as cursor:
        cursor.execute(others)
        hosts = cursor.fetchall()
    if hosts:
        raise SetupError(
            f"RoleCall on {hosts[0][0]} uses this database with another secret key: give every "
            "server the same ROLECALL_SECRET_KEY, or the same ROLECALL_DATA_DIR."
        )


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
