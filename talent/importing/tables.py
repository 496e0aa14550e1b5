"""Every format is read as a table: headers, and rows that are read as they are needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.text import storable
from inference.text import fold
from talent.importing.headers import Target, target_named

MAX_COLUMNS = 200
MAX_HEADER_LENGTH = 100
# The header is looked for among so many rows.
TOP = 30
SAMPLE_SIZE = 1000
TOTALS = {"total", "totals", "grand total", "合计", "总计"}


class Row(NamedTuple):
    number: int
    cells: Sequence[str] = ()
    # Why it could not be read.
    fault: str = ""


@dataclass(frozen=True)
class Table:
    headers: list[str]
    # Given how many to skip.
    rows: Callable[[int], Iterator[Row]]
    batch_size: int = 1000
    # These are known beforehand where the rows are résumés.
    size: int | None = None
    targets: Mapping[str, Target] = field(default_factory=dict)

    def survey(self, limit: int | None = None) -> tuple[int, list[Row]]:
        """How many rows there are, up to a limit, and a sample spread evenly over them."""
        if self.size is not None:
            return self.size, list(islice(self.rows(0), 3))
        sample, step, count = [], 1, 0
        for count, row in enumerate(islice(self.rows(0), limit), 1):
            if count % step == 0:
                sample.append(row)
            if len(sample) == 2 * SAMPLE_SIZE:
                sample, step = sample[1::2], 2 * step
        return count, sample


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def recognised(cells: Sequence[str]) -> int:
    return len({target_named(cell.strip()) for cell in cells[:MAX_COLUMNS]} - {None})


def header_among(top: Sequence[Row]) -> Row:
    """Titles and notes above it are narrower than the table, and name fewer known columns."""
    widest = max(filled(row.cells) for row in top)
    wide = [row for row in top if 2 * filled(row.cells) > widest]
    named = (row for row in wide if recognised(row.cells) >= min(2, widest))
    return next(named, wide[0] if wide else top[0])


def table_of(read: Callable[[], Iterator[Row]]) -> Table:
    """`read` gives a sheet's rows that are not empty, from the start each time."""
    if not (top := list(islice(read(), TOP))):
        raise InvalidInputError(_("The file is empty."))
    header = header_among(top)
    width = max((n for n, cell in enumerate(header.cells, 1) if cell.strip()), default=0)
    if width > MAX_COLUMNS:
        raise InvalidInputError(_("A file can have at most %s columns.") % MAX_COLUMNS)
    # A row with an email address in it is somebody, and so the file has no header.
    is_person = any("@" in cell and "." in cell for cell in header.cells)
    names = [""] * len(header.cells) if is_person else header.cells[:width]

    def is_data(row: Row) -> bool:
        if is_person:
            return row.number >= header.number
        is_total = row.cells and fold(row.cells[0][:20]).strip(" :") in TOTALS
        return row.number > header.number and row.cells != header.cells and not is_total

    return Table(distinct(names), lambda skip: islice(filter(is_data, read()), skip, None))


def distinct(headers: Sequence[str]) -> list[str]:
    names: dict[str, str] = {}
    for number, header in enumerate(headers[:MAX_COLUMNS], 1):
        name = " ".join(storable(header).split())[:MAX_HEADER_LENGTH] or _("Column %s") % number
        while fold(name) in names:
            name = f"{name} ({number})"
        names[fold(name)] = name
    return list(names.values())
