import re
from io import BytesIO
from pathlib import PureWindowsPath
from zipfile import BadZipFile, ZipFile

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from conversations.attachments import tasks
from conversations.models import Attachment, Clipping
from core import reading
from core.errors import InvalidInputError
from core.models import User
from core.tasks import enqueue
from core.text import decode, storable
from inference import images
from inference.text import terms
from memory.passages import split
from memory.terms import code_terms

# The most that the large vision models look at.
LONG_SIDE = 1568
MAX_PAGES, MAX_CHARACTERS = 1000, 3_000_000
MAX_STORED_GIB = 2
PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp(?:avi|hei|mif)|BM.{4}\0{4}",
    re.DOTALL,
)


def store(user: User, name: str, content: bytes) -> Attachment:
    """What a file is follows from its bytes, and not from its name."""
    reading.check_size(len(content))
    stored = user.attachments.aggregate(size=Sum("size", default=0))["size"]
    if stored + len(content) > MAX_STORED_GIB * 2**30:
        cause = _("You have %s GB of attachments already. Delete a conversation that has some.")
        raise InvalidInputError(cause % MAX_STORED_GIB)
    name = " ".join(storable(PureWindowsPath(name).name).split())[-200:] or "file"
    attachment = Attachment(user=user, name=name)
    if PICTURE.match(content):
        attachment.kind, content = Attachment.Kind.IMAGE, images.bare_jpeg(content, LONG_SIDE)
    else:
        attachment.kind, attachment.text = Attachment.Kind.DOCUMENT, text_in(content)
    attachment.size = len(content)
    clippings = [
        Clipping(
            attachment=attachment,
            position=position,
            content=piece,
            terms=code_terms(terms(piece)).tobytes(),
        )
        for position, piece in enumerate(filter(str.strip, split(attachment.text)), 1)
    ]
    with transaction.atomic():
        attachment.file.save(attachment.pk, ContentFile(content))
        Clipping.objects.bulk_create(clippings, batch_size=1000)
    if clippings:
        enqueue(tasks.embed_attachment, attachment.pk)
    return attachment


def is_word_document(archive: bytes) -> bool:
    """A broken archive may have been one, and reading it will say that it is damaged."""
    try:
        with ZipFile(BytesIO(archive)) as opened:
            return reading.WORD_BODY in opened.namelist()
    except (BadZipFile, ValueError, NotImplementedError):
        return True


def read(content: bytes) -> str:
    is_archive = content.startswith(b"PK\3\4")
    if content.startswith(b"%PDF") or (is_archive and is_word_document(content)):
        return reading.text_of(content, MAX_PAGES)
    if is_archive or (text := decode(content)) is None:
        raise InvalidInputError(
            _("This kind of file cannot be read. Save it as PDF, DOCX, CSV, text or a picture.")
        )
    return text


def text_in(content: bytes) -> str:
    text = storable(read(content)).replace("\r\n", "\n").strip("\n") if content else ""
    if not text.strip():
        raise InvalidInputError(_("This file has no text in it."))
    if len(text) > MAX_CHARACTERS:
        raise InvalidInputError(
            _("A document can have at most %s characters.") % f"{MAX_CHARACTERS:,}"
        )
    return text
