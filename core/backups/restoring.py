"""Puts a backup in place of the data. If anything fails, the database stays as it was."""

from collections.abc import Sequence
from shutil import copyfileobj
from zipfile import ZipFile

import psycopg
from django.conf import settings
from django.core.exceptions import SuspiciousFileOperation
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from core.archives import CHUNK
from core.backups.manifest import TABLES, UPLOADS, Manifest, tables_of
from core.backups.saving import upload_names
from core.db import rows_of
from core.encryption import ENCRYPTED_FIELD, under_our_key
from core.errors import SetupError, first_line
from core.models import User
from core.schema import Table, applied_migrations, models_after


def holds_data() -> bool:
    """Everything is made by some user."""
    table = User._meta.db_table
    is_there = table in connection.introspection.table_names()
    return is_there and bool(rows_of(f"SELECT 1 FROM {table} LIMIT 1"))


def is_in_use() -> bool:
    others = """
        SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
        AND backend_type = 'client backend'
        AND application_name <> current_setting('application_name')
    """
    return bool(rows_of(others))


def restore(archive: ZipFile, manifest: Manifest) -> None:
    """The schema is left as the backup had it."""
    try:
        with transaction.atomic():
            old_models = models_after(applied_migrations())
            old_uploads = set(upload_names(old_models))
            rebuild_schema(old_models, manifest)
            models = models_after(manifest.migrations)
            load_rows(archive, manifest, models)
            if manifest.secret_key != settings.SECRET_KEY:
                encrypt_anew(models, manifest.secret_key)
            uploads = load_uploads(archive)
    except (DatabaseError, psycopg.Error, SuspiciousFileOperation) as error:
        raise SetupError(f"Could not restore, and changed nothing: {first_line(error)}.") from error
    for name in old_uploads - uploads:
        default_storage.delete(name)


def rebuild_schema(old_models: Sequence[type[Model]], manifest: Manifest) -> None:
    with connection.cursor() as cursor:
        for name in [*(model._meta.db_table for model in old_models), "django_migrations"]:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(name)} CASCADE")
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    wanted = [key for key in manifest.migrations if key in graph.nodes]
    in_order = dict.fromkeys(key for target in wanted for key in graph.forwards_plan(target))
    executor.migrate(
        wanted, plan=[(executor.loader.get_migration(*key), False) for key in in_order]
    )


def load_rows(archive: ZipFile, manifest: Manifest, models: Sequence[type[Model]]) -> None:
    tables = tables_of(models)
    with connection.cursor() as cursor:
        # Migrations add a few rows of their own.
        connection.check_constraints()
        for statement in connection.ops.sql_flush(no_style(), [table.name for table in tables]):
            cursor.execute(statement)
        for name, known in tables:
            if sorted(columns := manifest.tables[name]) != sorted(known):
                raise SetupError(f"The backup is damaged: its {name} has the wrong columns.")
            with (
                archive.open(TABLES + name) as rows,
                cursor.copy(f"COPY {Table(name, columns)} FROM STDIN") as copy,
            ):
                copyfileobj(rows, copy, CHUNK)
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models)):
            cursor.execute(statement)
        cursor.execute("ANALYZE")


def encrypt_anew(models: Sequence[type[Model]], their_key: str) -> None:
    for model in models:
        if ENCRYPTED_FIELD in Table.of(model).columns:
            rows = model._base_manager.exclude(**{ENCRYPTED_FIELD: ""})
            for pk, stored in rows.values_list("pk", ENCRYPTED_FIELD):
                rows.filter(pk=pk).update(**{ENCRYPTED_FIELD: under_our_key(stored, their_key)})


def load_uploads(archive: ZipFile) -> set[str]:
    """Names are random, so one that is there already is the same file, unless it was cut short."""
    members = {
        member.filename.removeprefix(UPLOADS): member
        for member in archive.infolist()
        if member.filename.startswith(UPLOADS) and not member.is_dir()
    }
    for name, member in members.items():
        if not (default_storage.exists(name) and default_storage.size(name) == member.file_size):
            default_storage.delete(name)
            with archive.open(member) as file:
                default_storage.save(name, File(file))
    return set(members)
