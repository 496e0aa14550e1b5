"""Reads the members of a ZIP file that may have been made to exhaust memory."""

from collections.abc import Iterator
from copy import copy
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from core.errors import InvalidInputError

BLOCK = 1024 * 1024
# Text shrinks to a tenth or so, and a spreadsheet to a thirtieth.
MAX_RATIO = 200
HARMLESS_SIZE = 20 * 1024 * 1024


def too_compressed() -> InvalidInputError:
    return InvalidInputError(_("This file unpacks to far more than a real document would."))


def blocks_of(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    """No more in all than the size that the member declares, which is for the caller to check."""
    # Python unpacks the other methods without a bound.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InvalidInputError(_("Pack the ZIP file again, with ordinary (Deflate) compression."))
    if member.file_size > max(HARMLESS_SIZE, MAX_RATIO * member.compress_size):
        raise too_compressed()
    # Asking for a byte more shows up a false size, at which another library might not stop.
    longer = copy(member)
    longer.file_size += 1
    with archive.open(longer) as part:
        while block := part.read(BLOCK):
            if part.tell() > member.file_size:
                raise BadZipFile(member.filename)
            yield block
