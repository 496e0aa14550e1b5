"""One-time links, printed in the terminal: having one proves access to the machine."""

from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from core.models import User

FIRST_ADMIN_SALT = "first-admin"
FIRST_ADMIN_LIFETIME = timedelta(days=3)
DEFAULT_ADDRESS = "http://127.0.0.1:8000"


def address_file() -> Path:
    return settings.RUN_DIR / "address"


def record_address(url: str) -> None:
    """Other commands print links too, and cannot know the server's port."""
    address_file().write_text(url)


def address() -> str:
    served = address_file().read_text() if address_file().exists() else DEFAULT_ADDRESS
    return settings.PUBLIC_URL or served


def link_to(view: str, *arguments: str) -> str:
    # The whole URL table would take a command a second to import.
    return address() + reverse(view, "core.urls", arguments)


def needs_first_admin() -> bool:
    return not User.objects.filter(is_superuser=True).exists()


def first_admin_link() -> str | None:
    if not needs_first_admin():
        return None
    token = signing.TimestampSigner(salt=FIRST_ADMIN_SALT, sep=".").sign("admin")
    return link_to("create-first-admin", token)


def opens_first_admin(token: str) -> bool:
    try:
        signing.TimestampSigner(salt=FIRST_ADMIN_SALT, sep=".").unsign(token, FIRST_ADMIN_LIFETIME)
    except signing.BadSignature:
        return False
    return needs_first_admin()


def choose_password_link(user: User) -> str:
    encoded_id = urlsafe_base64_encode(str(user.pk).encode())
    token = default_token_generator.make_token(user)
    return link_to("choose-password", encoded_id, token)
