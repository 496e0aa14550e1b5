"""The text of a PDF, a Word document or a plain text file."""

import re
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.imports import text_in

MAX_BYTES = 20 * 1024 * 1024
WORD_BODY = "word/document.xml"
WORD_HEADER = re.compile(r"word/header\d\.xml")
WORD_SPACES = {"tab": "\t", "br": "\n"}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InvalidInputError(_("A document can be at most %s MB.") % (MAX_BYTES >> 20))


def unpack(archive: ZipFile, name: str) -> bytes:
    """No more is unpacked than the size that is declared, and checked."""
    check_size(size := archive.getinfo(name).file_size)
    with archive.open(name) as member:
        return member.read(size)


def text_of(content: bytes, max_pages: int) -> str:
    try:
        if content.startswith(b"%PDF"):
            return text_of_pdf(content, max_pages)
        return text_of_docx(content) if content.startswith(b"PK\3\4") else text_in(content)
    except InvalidInputError:
        raise
    except Exception as error:  # Parsers raise every kind of error on a broken file.
        raise InvalidInputError(_("The file is damaged, or locked with a password.")) from error


def text_of_pdf(content: bytes, max_pages: int) -> str:
    from pypdf import PdfReader

    pages = PdfReader(BytesIO(content)).pages
    if len(pages) > max_pages:
        raise InvalidInputError(_("This PDF has more than the limit of %s pages.") % max_pages)
    if not (text := "\n".join(page.extract_text() for page in pages)).strip():
        raise InvalidInputError(_("This PDF has no text in it. Scans cannot be read."))
    # PDFs hold ligatures, and radicals in place of the characters that they look like.
    return unicodedata.normalize("NFKC", text)


def text_of_docx(content: bytes) -> str:
    with ZipFile(BytesIO(content)) as archive:
        names = [*filter(WORD_HEADER.fullmatch, dict.fromkeys(archive.namelist())), WORD_BODY]
        parts = (ElementTree.fromstring(unpack(archive, name)) for name in names)
        return "\n".join(line for part in parts for line in lines_of(part))


def lines_of(element: ElementTree.Element) -> Iterator[str]:
    """A table's row is one line, so that a label stays beside its value."""
    for child in element:
        if tag_of(child) == "tr":
            yield "\t".join("\n".join(lines_of(cell)) for cell in child.iterfind("{*}tc"))
        elif tag_of(child) == "p":
            runs = (part for run in child.iterfind(".//{*}r") for part in run)
            yield "".join(map(text_of_run, runs))
        else:
            yield from lines_of(child)


def text_of_run(part: ElementTree.Element) -> str:
    return (part.text or "") if tag_of(part) == "t" else WORD_SPACES.get(tag_of(part), "")


def tag_of(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]
