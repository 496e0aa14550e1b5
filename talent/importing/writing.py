"""Writes candidates in bulk. The ORM spends longer building such SQL than Postgres running it."""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from psycopg.types.json import Jsonb

from talent.models import Candidate

DETAILS = ("external_id", "name", "email", "phone", "url", "text", "layout")
PLAIN = (*DETAILS, "fingerprint", "terms", "awaits_embedding")
TABLE = Candidate._meta.db_table
COPY = f'COPY {TABLE} ("values", {", ".join(PLAIN)}, id, pool_id) FROM STDIN'
UPDATE = f'UPDATE {TABLE} SET "values" = %s, {" = %s, ".join(PLAIN)} = %s WHERE number = %s'


def row_of(person: Candidate) -> list[Any]:
    return [Jsonb(person.values), *(getattr(person, name) for name in PLAIN)]


def write(people: Sequence[Candidate]) -> None:
    with connection.cursor() as cursor:
        with cursor.copy(COPY) as copy:
            for person in people:
                if person.pk is None:
                    copy.write_row([*row_of(person), person.id, person.pool_id])
        cursor.executemany(UPDATE, [[*row_of(each), each.pk] for each in people if each.pk])
