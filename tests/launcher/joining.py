from django.conf import settings


def joining_the_tests():
    """For a server on the tests' own Postgres and Valkey, with a task queue apart."""
    return {
        "DATABASE_URL": f"postgres://rolecall@/rolecall?host={settings.CONFIG.socket_dir}",
        "REDIS_URL": f"{settings.REDIS_URL}?db=1",
        "ROLECALL_SECRET_KEY": settings.SECRET_KEY,
    }
