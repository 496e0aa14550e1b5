"""A user's picture, made safe and small enough to show to a model."""

import base64
from io import BytesIO

from django.utils.translation import gettext_lazy as _
from PIL import Image, ImageOps

from core.errors import InvalidInputError

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
LONG_SIDE = 512
# As decoded. A JPEG is decoded at an eighth of its size, so any camera's fits.
MAX_PIXELS = 40_000_000


class UnreadableImageError(InvalidInputError):
    error_type = "IMAGE_UNREADABLE"
    message = _("This is not a whole JPEG, PNG, WebP, GIF, AVIF or BMP picture.")


class ImageTooLargeError(InvalidInputError):
    error_type = "IMAGE_TOO_LARGE"
    message = _("The picture has too many pixels. Send a smaller one.")


def prepared(content: bytes) -> str:
    return data_url(bare_jpeg(content, LONG_SIDE))


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


def bare_jpeg(content: bytes, long_side: int) -> bytes:
    """The pixels alone, upright: where and when it was taken stays behind."""
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as original:
            original.draft("RGB", (long_side, long_side))
            if original.width * original.height > MAX_PIXELS:
                raise ImageTooLargeError
            upright = ImageOps.exif_transpose(original)
            scale = min(1, long_side / max(upright.size))
            width, height = (max(1, round(side * scale)) for side in upright.size)
            small = upright.convert("RGBA").resize((width, height), reducing_gap=3)
    except Image.DecompressionBombError:
        raise ImageTooLargeError from None
    # Each decoder has its own way of saying that a file is damaged.
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise UnreadableImageError from None
    bare = Image.new("RGB", small.size, "white")
    bare.paste(small, mask=small)
    bare.save(jpeg := BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
