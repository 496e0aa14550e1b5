"""Tells a file's format by what is in it, and opens it as a table."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.utils.translation import gettext as _

from core import reading
from core.errors import InvalidInputError
from core.imports import json_in
from talent.importing import json_resumes, resumes, workbooks
from talent.importing.delimited import encoding_of, read_delimited
from talent.importing.headers import Target
from talent.importing.tables import Row, Table, recognised

MAX_PAGES = 30
MAX_RESUMES_IN_ZIP = 5000
MAX_JSON_BYTES = 64 * 1024 * 1024
RESUME_SUFFIXES = {".pdf", ".docx", ".txt", ".md", ".json"}
LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{|\[\s*[{\]])|(?s:.{0,200})"basics": ')
# What `zipfile` raises for a broken, an encrypted or an oddly packed archive.
ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, RuntimeError)
RESUME_COLUMNS = {
    "Name": Target.NAME,
    "Email": Target.EMAIL,
    "Phone": Target.PHONE,
    "Profile": Target.URL,
    "Title": Target.TITLE,
    "Location": Target.LOCATION,
    "Skills": Target.SKILLS,
    "Years of experience": Target.YEARS,
    "Education": Target.EDUCATION,
    "Salary": Target.SALARY,
    "Languages": Target.LANGUAGES,
    "Employers": Target.EXTRA,
    "Text": Target.TEXT,
}

Details = dict[Target, Iterable[str]]


@contextmanager
def opened(path: Path, name: str) -> Iterator[Table]:
    """`name` is the one that it was uploaded with."""
    with path.open("rb") as file:
        start = file.read(4)
    if start == b"PK\3\4":
        with readable(), ZipFile(path) as archive:
            yield read_archive(path, archive)
    elif start == b"\xd0\xcf\x11\xe0":
        raise InvalidInputError(_("Save this file as XLSX or DOCX, without a password."))
    else:
        yield read_document(path) if start == b"%PDF" else read_text(path, name)


@contextmanager
def readable() -> Iterator[None]:
    try:
        yield
    except ZIP_ERRORS as error:
        raise InvalidInputError(_("The file is damaged, or locked with a password.")) from error


def read_archive(path: Path, archive: ZipFile) -> Table:
    names = archive.namelist()
    if reading.WORD_BODY in names:
        return read_document(path)
    if "xl/workbook.xml" in names:
        workbooks.check_size(archive)
        with path.open("rb") as file:
            return workbooks.read_workbook(file)
    shown = [name for name in names if not re.search(r"(?:^|/)(?:\.|__MACOSX)|/$", name)]
    if not any(PurePosixPath(name).suffix.lower() in RESUME_SUFFIXES for name in shown):
        raise InvalidInputError(_("The ZIP holds no résumés. Unpack it to import a spreadsheet."))
    if len(shown) > MAX_RESUMES_IN_ZIP:
        raise InvalidInputError(_("A ZIP can hold at most %s résumés.") % MAX_RESUMES_IN_ZIP)
    return table_of_resumes(shown, partial(details_in_member, archive), batch_size=5)


def details_in_member(archive: ZipFile, name: str) -> Details:
    try:
        if PurePosixPath(name).suffix.lower() not in RESUME_SUFFIXES:
            raise InvalidInputError(_("Only PDF, DOCX, JSON and text résumés are read from a ZIP."))
        with readable():
            text = reading.text_of(reading.unpack(archive, name), MAX_PAGES)
        is_json = LOOKS_LIKE_JSON.match(text)
        return json_resumes.details_in(json_in(text)) if is_json else resumes.details_in(text)
    except InvalidInputError as error:
        raise InvalidInputError(f"{name[-100:]}: {error}") from None


def read_document(path: Path) -> Table:
    reading.check_size(path.stat().st_size)
    return table_of_resumes(
        [resumes.details_in(reading.text_of(path.read_bytes(), MAX_PAGES))], dict
    )


def read_text(path: Path, name: str) -> Table:
    encoding = encoding_of(path)
    with path.open(encoding=encoding, errors="replace") as file:
        if LOOKS_LIKE_JSON.match(start := file.read(1000)):
            if path.stat().st_size > MAX_JSON_BYTES:
                raise InvalidInputError(
                    _("A JSON file can be at most %s MB.") % (MAX_JSON_BYTES >> 20)
                )
            data = json_in(start + file.read())
            listed = data if isinstance(data, list) else [data]
            return table_of_resumes(listed, json_resumes.details_in)
    table = read_delimited(path, encoding)
    is_table = name.lower().endswith((".csv", ".tsv")) or is_regular(table)
    return table if is_table else read_document(path)


def is_regular(table: Table) -> bool:
    """A résumé has commas too, but not the same number on every line."""
    _count, rows = table.survey(limit=20)
    alike = sum(len(row.cells) >= len(table.headers) > 1 for row in rows)
    return recognised(table.headers) > 1 or alike > 0.9 * len(rows)


def table_of_resumes(
    sources: Sequence[Any], read: Callable[[Any], Details], batch_size: int = 200
) -> Table:
    def rows(skip: int) -> Iterator[Row]:
        for number, source in enumerate(sources[skip:], skip + 1):
            try:
                details = read(source)
            except InvalidInputError as error:
                yield Row(number, fault=str(error))
            else:
                found = (filter(None, details.get(each, ())) for each in RESUME_COLUMNS.values())
                yield Row(number, ["\n".join(texts) for texts in found])

    return Table(list(RESUME_COLUMNS), rows, batch_size, len(sources), RESUME_COLUMNS)
