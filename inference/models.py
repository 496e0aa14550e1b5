from base64 import urlsafe_b64encode
from urllib.parse import urlsplit

from cryptography.fernet import Fernet, InvalidToken
from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from inference.errors import ModelError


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


def cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("provider-key", "", algorithm="sha256").digest()))


class Provider(models.Model):
    """A model on an OpenAI-compatible server."""

    name = models.CharField(_("name"), max_length=100, unique=True)
    base_url = models.CharField(
        _("base URL"),
        max_length=500,
        validators=[validate_server_url],
        help_text=_("For example https://api.openai.com/v1, or http://localhost:11434/v1."),
    )
    model = models.CharField(_("model"), max_length=200, help_text=_("Its name on that server."))
    encrypted_key = models.TextField(blank=True, editable=False)
    context_tokens = models.PositiveIntegerField(
        _("context window"),
        default=32_768,
        validators=[MinValueValidator(1024)],
        help_text=_("In tokens. Older messages are left out of the prompt to stay within it."),
    )
    is_default = models.BooleanField(
        _("answers messages"),
        default=True,
        help_text=_("One provider at a time answers, in place of the built-in model."),
    )

    class Meta:
        verbose_name = _("provider")
        verbose_name_plural = _("providers")
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(
                fields=["is_default"],
                condition=models.Q(is_default=True),
                name="one_default_provider",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def api_key(self) -> str:
        try:
            return self.encrypted_key and cipher().decrypt(self.encrypted_key).decode()
        except InvalidToken:
            raise ModelError(
                _("The secret key has changed, so an admin must enter the provider's key again.")
            ) from None

    @api_key.setter
    def api_key(self, key: str) -> None:
        self.encrypted_key = key and cipher().encrypt(key.encode()).decode()
