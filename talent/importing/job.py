"""The import itself, a batch at a time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.files import File
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.jobs import running
from core.models import Job, User
from core.tasks import enqueue
from core.text import storable
from talent import fields
from talent.access import get_pool
from talent.importing.columns import Column, columns_of
from talent.importing.formats import opened
from talent.importing.people import Reader
from talent.importing.storing import locked, store
from talent.importing.tables import Row
from talent.models import MAX_CANDIDATES, Candidate, Pool
from talent.tasks import embed_candidates

MAX_REASONS = 1000
MAX_HEADERS = 20
BATCH_CHARACTERS = 2_000_000


def create_job(user: User, pool: Pool, file: File, mapping: Mapping[str, str]) -> Job:
    name = storable(Path(file.name or "").name)
    return running.create(
        user, import_candidates, file, pool_id=pool.pk, name=name, mapping=mapping
    )


def import_candidates(job: Job) -> Iterator[None]:
    pool = get_pool(job.user, job.arguments["pool_id"])
    with running.local_copy(job) as path, opened(path, job.arguments["name"]) as table:
        job.total, sample = table.survey(limit=MAX_CANDIDATES + 1)
        if job.total > MAX_CANDIDATES:
            raise InvalidInputError(_("A pool can hold at most %s candidates.") % MAX_CANDIDATES)
        columns = columns_of(table, sample, pool.columns, job.arguments["mapping"])
        job.result = job.result or empty_report(pool, columns)
        reader, rows = Reader(columns), table.rows(job.done)
        while batch := list(bounded(islice(rows, table.batch_size))):
            people = list(people_in(batch, reader, job.result))
            with locked(pool.pk) as current:
                note_headers(current, columns)
                created = store(current, people, reader.kinds)
                job.result["created"] += created
                job.result["updated"] += len(people) - created
                running.advance(job, len(batch))
            yield
    enqueue(embed_candidates)


def note_headers(pool: Pool, columns: Sequence[Column]) -> None:
    """So that a query can call a field what the file does."""
    for column in columns:
        if column.target in fields.STANDARD:
            known = pool.headers.get(column.target, [])
            pool.headers[column.target] = list(dict.fromkeys([column.header, *known]))[:MAX_HEADERS]


def bounded(rows: Iterator[Row]) -> Iterator[Row]:
    """A batch of long rows ends early."""
    size = 0
    for row in rows:
        yield row
        if (size := size + sum(map(len, row.cells))) > BATCH_CHARACTERS:
            return


def empty_report(pool: Pool, columns: Sequence[Column]) -> dict[str, Any]:
    omitted = [(column.header, column.omission) for column in columns if column.omission]
    return {
        "pool_id": pool.pk,
        "created": 0,
        "updated": 0,
        "rejected": [],
        "rejected_count": 0,
        "redacted": 0,
        "ignored_columns": [header for header, _why in omitted],
        "ignored_reasons": [
            {"column": header, "code": why.value, "reason": str(why.label)}
            for header, why in omitted
        ],
    }


def people_in(rows: Sequence[Row], reader: Reader, report: dict[str, Any]) -> Iterator[Candidate]:
    for row in rows:
        try:
            person, is_redacted = reader.read(row)
        except ValueError as error:
            report["rejected_count"] += 1
            if len(report["rejected"]) < MAX_REASONS:
                report["rejected"].append({"row": row.number, "reason": storable(str(error))})
        else:
            report["redacted"] += is_redacted
            yield person
