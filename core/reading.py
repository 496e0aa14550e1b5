"""The text of a PDF, a Word document or a plain text file."""

import re
import time
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.imports import text_in
from core.unpacking import blocks_of, too_compressed

MAX_BYTES = 20 * 1024 * 1024
# Pages can share one packed stream, so a small PDF can take hours.
MAX_PDF_RATIO, HARMLESS_PDF_BYTES = 50, 2 * 1024 * 1024
MAX_PDF_SECONDS = 60
MAX_WORD_TAGS = 1_000_000
XML_BLOCK = 64 * 1024
WORD_BODY = "word/document.xml"
WORD_HEADER = re.compile(r"word/header\d\.xml")
WORD_SPACES = {"tab": "\t", "br": "\n"}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InvalidInputError(_("A document can be at most %s MB.") % (MAX_BYTES >> 20))


def unpack(archive: ZipFile, name: str) -> bytes:
    member = archive.getinfo(name)
    check_size(member.file_size)
    return b"".join(blocks_of(archive, member))


def too_complex() -> InvalidInputError:
    return InvalidInputError(
        _("This document is too complex to read. Split it, or save it as text.")
    )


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
    room = HARMLESS_PDF_BYTES + MAX_PDF_RATIO * len(content)
    for page in pages:
        drawing = page.get_contents()
        if drawing is not None and (room := room - len(drawing.get_data())) < 0:
            raise too_compressed()
    deadline = time.thread_time() + MAX_PDF_SECONDS

    def keep_time(*operation: Any) -> None:
        if time.thread_time() > deadline:
            raise too_complex()

    text = "\n".join(page.extract_text(visitor_operand_before=keep_time) for page in pages)
    if not text.strip():
        raise InvalidInputError(_("This PDF has no text in it. Scans cannot be read."))
    # PDFs hold ligatures, and radicals in place of the characters that they look like.
    return unicodedata.normalize("NFKC", text)


def text_of_docx(content: bytes) -> str:
    with ZipFile(BytesIO(content)) as archive:
        names = [*filter(WORD_HEADER.fullmatch, dict.fromkeys(archive.namelist())), WORD_BODY]
        check_size(sum(archive.getinfo(name).file_size for name in names))
        parts = [unpack(archive, name) for name in names]
    if sum(part.count(b"<") for part in parts) > MAX_WORD_TAGS:
        raise too_complex()
    return "\n".join(line for part in parts for line in lines_of(tree_of(part)))


class TreeWithoutEntities(ElementTree.TreeBuilder):
    def doctype(self, *declaration: str | None) -> None:
        """Word writes none, and the entities in one can stand for gigabytes."""
        raise too_complex()


def tree_of(xml: bytes) -> ElementTree.Element:
    parser = ElementTree.XMLParser(target=TreeWithoutEntities())
    # In blocks, since the parser goes on to the end of one even after a refusal.
    for start in range(0, len(xml), XML_BLOCK):
        parser.feed(xml[start : start + XML_BLOCK])
    return parser.close()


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
