"""ZIP files that are written and sent a piece at a time, so that size costs no memory."""

import json
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db.models import QuerySet
from rest_framework.serializers import BaseSerializer
from rest_framework.utils.encoders import JSONEncoder

CHUNK = 256 * 1024
ROWS_AT_ONCE = 200
QUICKEST = 1


class Entry(NamedTuple):
    path: str
    pieces: Iterable[str | bytes]


def document(path: str, data: Mapping[str, Any]) -> Entry:
    return Entry(path, [json.dumps(data, cls=JSONEncoder, ensure_ascii=False, indent=2), "\n"])


def listing(
    path: str, rows: QuerySet[Any, Any], serializer: type[BaseSerializer] | None = None
) -> Entry:
    """A JSON list with a row on each line. Without a serializer, the rows are `values()`."""
    items = rows.iterator(ROWS_AT_ONCE)
    return Entry(
        path, lines_of(map(serializer().to_representation, items) if serializer else items)
    )


def lines_of(items: Iterable[Any]) -> Iterator[str]:
    yield "["
    for number, item in enumerate(items):
        yield (",\n" if number else "\n") + json.dumps(item, cls=JSONEncoder, ensure_ascii=False)
    yield "\n]\n"


def zipped(entries: Iterable[Entry]) -> IO[bytes]:
    """A temporary file, in the data folder because /tmp may be held in memory."""
    file = tempfile.TemporaryFile(dir=settings.RUN_DIR)  # noqa: SIM115
    write_zip(file, entries)
    file.seek(0)
    return file


def write_zip(file: IO[bytes], entries: Iterable[Entry]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=QUICKEST) as archive:
        for path, pieces in entries:
            with archive.open(path, "w", force_zip64=True) as member:
                for piece in pieces:
                    member.write(piece.encode() if isinstance(piece, str) else piece)


async def chunks_of(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, a `FileResponse` would read the whole file into memory first."""
    with file:
        while chunk := await sync_to_async(file.read)(CHUNK):
            yield chunk
