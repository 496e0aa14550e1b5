from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from core.errors import SetupError

MIGRATION_LOCK = 0x726F6C65


def migrate() -> None:
    """Bring the schema up to date, one process at a time, and quickly when it already is."""
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            cause = " ".join(str(error).split()).rstrip(".")
            raise SetupError(f"Could not set up the database: {cause}.") from error
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
