"""A backup is a ZIP file of this manifest, each table in Postgres's COPY text, and the uploads."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Model
from pydantic import BaseModel

from core.models import UploadPart
from core.schema import Key, Table

FORMAT = 1
MANIFEST, TABLES, UPLOADS = "manifest.json", "tables/", "uploads/"


def tables_of(models: Iterable[type[Model]]) -> list[Table]:
    """Uploads are files in a backup, wherever an instance keeps them."""
    return [Table.of(model) for model in models if model._meta.label != UploadPart._meta.label]


class Manifest(BaseModel):
    format: int
    release: str
    created_at: datetime
    # Other services' keys are encrypted with it.
    secret_key: str
    migrations: list[Key]
    # Each table's columns, in the order that its file has them.
    tables: dict[str, list[str]]
