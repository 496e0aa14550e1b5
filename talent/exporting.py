"""Candidates as a spreadsheet. Strangers wrote the cells, so none may become a formula."""

import codecs
import csv
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import IO, Any

import xlsxwriter
from django.conf import settings
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from talent import fields
from talent.models import Candidate, Pool
from talent.search.wording import value_text

MAX_ROWS = 100_000
BATCH = 2000

# Where a cell begins, also for a spreadsheet that splits on semicolons or tabs, and so ignores
# the quotes.
FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[^\S\t\r\n]*\"*[=+\-@＝＋－＠])")

Row = Sequence[str | float]


def export(pool: Pool, numbers: Sequence[int], extension: str) -> IO[bytes]:
    """A temporary file, which goes when it is closed."""
    if len(numbers) > MAX_ROWS:
        raise InvalidInputError(_("An export holds at most %s candidates.") % f"{MAX_ROWS:,}")
    file = tempfile.TemporaryFile(dir=settings.RUN_DIR)  # noqa: SIM115
    WRITERS[extension](file, rows_of(pool, numbers))
    file.seek(0)
    return file


def rows_of(pool: Pool, numbers: Sequence[int]) -> Iterator[Row]:
    keys = [key for key in fields.STANDARD if key in pool.columns]
    keys += sorted(pool.columns.keys() - fields.STANDARD.keys())
    yield ["ID", _("Name"), _("Email"), _("Phone"), _("Link"), *map(fields.label_of, keys)]
    for each in in_order(pool, numbers):
        contact = (each.external_id or each.id, each.name, each.email, each.phone, each.url)
        yield list(chain(contact, (cell(key, each.values.get(key, "")) for key in keys)))


def in_order(pool: Pool, numbers: Sequence[int]) -> Iterator[Candidate]:
    for start in range(0, len(numbers), BATCH):
        batch = numbers[start : start + BATCH]
        found = pool.candidates.defer("text", "terms").in_bulk(batch)
        yield from (found[number] for number in batch if number in found)


def cell(key: str, value: Any) -> str | float:
    is_figure = type(value) in (int, float) and key != fields.EDUCATION
    return value if is_figure else value_text(key, value)


def write_csv(file: IO[bytes], rows: Iterable[Row]) -> None:
    # Without the byte order mark, Excel takes Chinese for the local code page.
    csv.writer(codecs.getwriter("utf-8-sig")(file)).writerows(
        [FORMULA_START.sub("'", each) if isinstance(each, str) else each for each in row]
        for row in rows
    )


def write_xlsx(file: IO[bytes], rows: Iterable[Row]) -> None:
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.set_row(0, None, workbook.add_format({"bold": True}))
        sheet.set_column(0, 50, 20)
        for number, row in enumerate(rows):
            for column, each in enumerate(row):
                if not isinstance(each, str):
                    sheet.write_number(number, column, each)
                elif each:
                    # XlsxWriter copies what looks like rich text into the sheet's XML unescaped.
                    sheet.write_string(number, column, f" {each}" if each[:3] == "<r>" else each)


WRITERS = {"csv": write_csv, "xlsx": write_xlsx}
