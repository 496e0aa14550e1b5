"""A role's file, which may be a picture, as plain data."""

import base64
from typing import Any

import png
from django.utils.translation import gettext as _

from core.documents import from_text
from core.text import decode
from roles.errors import UnreadableRoleFileError

MAX_TEXT_BYTES = 4 * 1024 * 1024
CARD_KEYWORDS = (b"ccv3", b"chara")


def from_file(content: bytes) -> Any:
    if content.startswith(png.signature):
        content = card_in(content)
    if len(content) > MAX_TEXT_BYTES:
        raise UnreadableRoleFileError(_("This is too much text for a role: the limit is 4 MB."))
    text = decode(content)
    if text is None:
        raise UnreadableRoleFileError(_("This is not a YAML, JSON or PNG file."))
    return from_text(text, UnreadableRoleFileError)


def card_in(image: bytes) -> bytes:
    """The picture itself is never decoded."""
    try:
        chunks = png.Reader(bytes=image).chunks()
        texts = dict(data.partition(b"\0")[::2] for kind, data in chunks if kind == b"tEXt")
        for keyword in CARD_KEYWORDS:
            if keyword in texts:
                return base64.b64decode(texts[keyword])
    except (png.Error, ValueError, EOFError) as error:
        raise UnreadableRoleFileError(_("The PNG file is damaged: %s") % error) from None
    raise UnreadableRoleFileError(_("This picture holds no character card."))
