"""CSV and its relatives, read a line at a time."""

import codecs
import csv
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from django.utils.translation import gettext as _

from core import text
from core.errors import InvalidInputError
from talent.importing.tables import TOP, Row, Table, recognised, table_of

SEPARATORS = ",\t;|，"
BLOCK = 64 * 1024


def encoding_of(path: Path) -> str:
    """Judged by the lines that are not plain ASCII, however far down they are."""
    with path.open("rb") as file:
        sample = file.read(BLOCK)
        if sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf_16"
        if b"\0" not in sample:
            file.seek(0)
            sample = b"".join(islice((line for line in file if not line.isascii()), 200))
    if (encoding := text.encoding_of(sample)) is None:
        raise InvalidInputError(_("This is not a spreadsheet or a résumé that RoleCall can read."))
    return encoding


def rows_of(path: Path, encoding: str, separator: str) -> Iterator[Row]:
    with path.open(encoding=encoding, errors="replace", newline="") as file:
        reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
        for number in count(1):
            first = reader.line_num + 1
            try:
                cells = next(reader)
            except StopIteration:
                return
            except csv.Error:
                cause = _("Lines %(first)s to %(last)s have a stray quote mark or too long a cell.")
                yield Row(number, fault=cause % {"first": first, "last": reader.line_num})
            else:
                if any(map(str.strip, cells)):
                    yield Row(number, cells)


def read_delimited(path: Path, encoding: str) -> Table:
    def fitness(separator: str) -> tuple[int, int]:
        """How many columns it reveals the names of, then how many rows it cuts alike."""
        top = list(islice(rows_of(path, encoding, separator), TOP))
        widths = Counter(len(row.cells) for row in top if len(row.cells) > 1)
        named = max((recognised(row.cells) for row in top), default=0)
        return named, max(widths.values(), default=0)

    separator = max(SEPARATORS, key=fitness)
    return table_of(lambda: rows_of(path, encoding, separator))
