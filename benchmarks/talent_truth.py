"""The right answer to a talent query, worked out by plain SQL over the candidates' file.

The file becomes the SQLite table `candidate`. Spaces and punctuation in a header become
underscores, and SQLite ignores case, so "Notice Period (days)" is `notice_period_days`. Empty
cells and "NA" are NULL, a column of numbers is numeric, and a list is stored as ';a;b;' so that
`skills LIKE '%;C;%'` matches one whole item.
"""

import csv
import io
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing

MISSING = {"", "NA"}
LISTS = {
    # The generated pool.
    "skills",
    "languages",
    # The Stack Overflow Developer Survey 2019.
    "devtype",
    "languageworkedwith",
    "databaseworkedwith",
    "platformworkedwith",
    "webframeworkedwith",
    "misctechworkedwith",
}
WORDED_NUMBERS = {"Less than 1 year": "0", "More than 50 years": "51"}


def expected(csv_bytes: bytes, where: str) -> set[str]:
    """The ids (the file's first column) of all candidates who meet the SQL condition `where`."""
    header, *records = csv.reader(io.StringIO(csv_bytes.decode("utf-8-sig"), newline=""))
    names = [re.sub(r"\W+", "_", title).strip("_").lower() for title in header]
    ids, *others = ([record[index] for record in records] for index in range(len(names)))
    columns = [_typed(name, cells) for name, cells in zip(names[1:], others, strict=True)]
    quoted = [f'"{name}"' for name in names]
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE TABLE candidate ({', '.join(quoted)})")
        database.executemany(
            f"INSERT INTO candidate VALUES ({', '.join('?' * len(names))})",
            zip(ids, *columns, strict=True),
        )
        matches = database.execute(f"SELECT {quoted[0]} FROM candidate WHERE {where}")
        return {candidate_id for (candidate_id,) in matches}


def _typed(name: str, cells: Sequence[str]) -> Sequence[str | float | None]:
    values = [None if cell in MISSING else cell for cell in cells]
    if name in LISTS:
        return [None if value is None else f";{value};" for value in values]
    try:
        return [
            None if value is None else float(WORDED_NUMBERS.get(value, value)) for value in values
        ]
    except ValueError:
        return values
