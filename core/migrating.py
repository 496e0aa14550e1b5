"""Brings the schema up to date: after a backup, one process at a time, and never backwards."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.core.management.commands.migrate import Command as Migrate
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from core.backups.restoring import holds_data
from core.backups.saving import save_safeguard
from core.errors import SetupError
from core.schema import applied_migrations, unknown_among

SCHEMA_LOCK = 0x726F6C65


def migrate(*, backs_up: bool = True) -> None:
    if not is_behind():
        return
    with changing_schema():
        if backs_up:
            back_up_before_upgrade()
        try:
            call_command(Migrate(), interactive=False, verbosity=0)
        except DatabaseError as error:
            cause = " ".join(str(error).split()).rstrip(".")
            raise SetupError(f"Could not set up the database: {cause}.") from error


def is_behind() -> bool:
    refuse_newer_data()
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def refuse_newer_data() -> None:
    if unknown := unknown_among(applied_migrations()):
        raise SetupError(
            f"This data is from a newer release of RoleCall (it has {unknown[0]}). Run that "
            "release, or restore a backup from before the upgrade into an empty instance."
        )


def back_up_before_upgrade() -> None:
    if is_behind() and holds_data():
        print("Backing up before the upgrade...", file=sys.stderr)
        print(f"The backup is {save_safeguard('upgrade')}.", file=sys.stderr)


@contextmanager
def changing_schema() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SCHEMA_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [SCHEMA_LOCK])
