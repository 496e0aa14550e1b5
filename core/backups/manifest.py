"""A backup is a ZIP file of this manifest, each table in Postgres's COPY text, and the uploads."""

from datetime import datetime

from pydantic import BaseModel

from core.schema import Key

FORMAT = 1
MANIFEST, TABLES, UPLOADS = "manifest.json", "tables/", "uploads/"


class Manifest(BaseModel):
    format: int
    release: str
    created_at: datetime
    # Other services' keys are encrypted with it.
    secret_key: str
    migrations: list[Key]
    # Each table's columns, in the order that its file has them.
    tables: dict[str, list[str]]
