"""Excel's XLSX."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, BinaryIO
from zipfile import ZipFile

from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.unpacking import blocks_of
from talent.importing.tables import TOP, Row, Table, recognised, table_of

MAX_UNPACKED = 512 * 1024 * 1024
MAX_CELLS = 10_000_000
MAX_SHEETS = 10
# One with nothing in it, only a style, closes itself.
FILLED_CELL = re.compile(rb"""\br\s*=\s*["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
# A cell or a row that gives no address follows the one before it.
ROW_OR_UNPLACED_CELL = re.compile(
    rb"""<(?:\w+:)?(?:(row)\b(?:[^<>]*?\sr\s*=\s*["'](\d{1,10}))?|c(?![^<>]*\sr\s*=)[\s/>])"""
)


def check_size(archive: ZipFile) -> None:
    """A sheet is loaded as a full rectangle, so one far cell could take all the memory there is."""
    too_large = InvalidInputError(_("The workbook is too large. Save it as CSV."))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise too_large
    for member in archive.infolist():
        if area_of(in_whole_tags(blocks_of(archive, member))) > MAX_CELLS:
            raise too_large


def in_whole_tags(blocks: Iterator[bytes]) -> Iterator[bytes]:
    rest = b""
    for block in blocks:
        whole, bracket, last = block.rpartition(b"<")
        yield rest + whole
        rest = bracket + last
    yield rest


def area_of(blocks: Iterator[bytes]) -> int:
    letters = {b"A"}
    height = row = unplaced = most_unplaced = 0
    for block in blocks:
        cells = FILLED_CELL.findall(block)
        letters.update(column.upper() for column, _row in cells)
        height = max([height, *(int(number) for _column, number in cells)])
        for is_row, number in ROW_OR_UNPLACED_CELL.findall(block):
            if is_row:
                row, unplaced = int(number or row + 1), 0
            else:
                unplaced += 1
                height, most_unplaced = max(height, row), max(most_unplaced, unplaced)
    return height * (max(map(column_number, letters)) + most_unplaced)


def column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def read_workbook(file: BinaryIO) -> Table:
    """The first visible sheet with known headers, or else the first with anything in it."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    fallback = None
    try:
        book = CalamineWorkbook.from_filelike(file)
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        for about in shown[:MAX_SHEETS]:
            read = partial(rows_of, book.get_sheet_by_name(about.name, load_merged_cells=False))
            top = list(islice(read(), TOP))
            if any(recognised(row.cells) > 1 for row in top):
                return table_of(read)
            fallback = fallback or (read if top else None)
    except CalamineError:
        raise InvalidInputError(_("The file is damaged, or locked with a password.")) from None
    return table_of(fallback or partial(iter, ()))


def rows_of(sheet: Any) -> Iterator[Row]:
    for number, values in enumerate(sheet.iter_rows() if sheet.height else (), 1):
        cells = [text_of(value) for value in values]
        if any(map(str.strip, cells)):
            yield Row(number, cells)


def text_of(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    text = f"{value:.15g}"
    # Three decimals would look like thousands.
    return f"{text}0" if text[-4:-3] == "." else text
