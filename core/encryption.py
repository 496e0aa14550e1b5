"""Keeps other services' keys out of the database and its dumps."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError


class UnreadableKeyError(RoleCallError):
    error_type = "KEY_UNREADABLE"
    message = _("The server's secret key has changed, so an admin must enter this key again.")


def cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("stored-keys", "", algorithm="sha256").digest()))


def encrypt(secret: str) -> str:
    return secret and cipher().encrypt(secret.encode()).decode()


def decrypt(stored: str) -> str:
    try:
        return stored and cipher().decrypt(stored).decode()
    except InvalidToken:
        raise UnreadableKeyError from None
