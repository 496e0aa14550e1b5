"""Keeps other services' keys out of the database and its dumps."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError

# What every model calls the field that holds such a key.
ENCRYPTED_FIELD = "encrypted_key"


class UnreadableKeyError(RoleCallError):
    error_type = "KEY_UNREADABLE"
    message = _("The server's secret key has changed, so an admin must enter this key again.")


def cipher(secret_key: str | None = None) -> Fernet:
    derived = salted_hmac("stored-keys", "", secret_key, algorithm="sha256")
    return Fernet(urlsafe_b64encode(derived.digest()))


def encrypt(secret: str) -> str:
    return secret and cipher().encrypt(secret.encode()).decode()


def decrypt(stored: str) -> str:
    try:
        return stored and cipher().decrypt(stored).decode()
    except InvalidToken:
        raise UnreadableKeyError from None


def under_our_key(stored: str, their_secret_key: str) -> str:
    """One that was unreadable there stays as it is."""
    try:
        return cipher().encrypt(cipher(their_secret_key).decrypt(stored)).decode()
    except InvalidToken:
        return stored
