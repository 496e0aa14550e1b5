from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

LOOPBACK_HOSTS = {"127.0.0.1", "::1", "localhost"}


def validate_server_url(url: str) -> None:
    """Unlike Django's validator, this accepts a container's bare name as the host."""
    RegexValidator(
        r"^https?://[^\s/?#@]+(/[^\s?#]*)?\Z",
        _("Enter an address such as http://localhost:11434/v1, with no key in it."),
    )(url)
    try:
        urlsplit(url).port  # noqa: B018
    except ValueError as error:
        raise ValidationError(str(error)) from error


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK_HOSTS


def api_root(url: str) -> str:
    """People paste the address of the whole route as often as its base."""
    return url.rstrip("/").removesuffix("/chat/completions")
