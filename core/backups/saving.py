"""Writes a backup as of one moment, while the instance carries on."""

import logging
import os
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.models import FileField, Model
from django.utils import timezone

from core.archives import CHUNK, Entry, write_zip
from core.backups.manifest import FORMAT, MANIFEST, TABLES, UPLOADS, Manifest, tables_of
from core.errors import SetupError
from core.schema import Table, applied_migrations, models_after

logger = logging.getLogger(__name__)


def save_backup(path: Path) -> None:
    """The file appears only once it is whole, and only its owner can read it."""
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".rolecall-") as folder:
            (draft := Path(folder, "backup")).touch(0o600)
            with draft.open("wb") as file, transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                write_zip(file, entries())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write the backup {path}: {error.strerror}.") from error


def save_safeguard(occasion: str) -> Path:
    """A backup in the data folder, from before we change the data."""
    folder = settings.BACKUP_DIR
    folder.mkdir(mode=0o700, exist_ok=True)
    save_backup(path := folder / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip")
    return path


def entries() -> Iterator[Entry]:
    migrations = applied_migrations()
    models = models_after(migrations)
    tables = tables_of(models)
    manifest = Manifest(
        format=FORMAT,
        release=version("rolecall"),
        created_at=timezone.now(),
        secret_key=settings.SECRET_KEY,
        migrations=sorted(migrations),
        tables=dict(tables),
    )
    yield Entry(MANIFEST, [manifest.model_dump_json(indent=2)])
    # First, since the storage keeps no snapshot and users go on deleting.
    for name in upload_names(models):
        yield from upload(name)
    for table in tables:
        yield Entry(TABLES + table.name, copy_of(table))


def upload_names(models: Sequence[type[Model]]) -> Iterator[str]:
    for model in models:
        for field in model._meta.fields:
            if isinstance(field, FileField):
                yield from filter(None, model._base_manager.values_list(field.name, flat=True))


def upload(name: str) -> Iterator[Entry]:
    try:
        file = default_storage.open(name)
    except FileNotFoundError:
        logger.warning("The upload %s is gone, and so is not in the backup", name)
        return
    with file:
        yield Entry(UPLOADS + name, file.chunks())


def copy_of(table: Table) -> Iterator[bytes]:
    """Postgres sends a row at a time, which is too little to compress quickly."""
    rows = bytearray()
    with connection.cursor() as cursor, cursor.copy(f"COPY {table} TO STDOUT") as copy:
        for row in copy:
            rows += row
            if len(rows) >= CHUNK:
                yield bytes(rows)
                rows.clear()
    yield bytes(rows)
