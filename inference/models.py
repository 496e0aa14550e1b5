from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from core.addresses import validate_server_url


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
        _("answers by default"),
        default=True,
        help_text=_("In place of the built-in model. Any other provider can be chosen for a role."),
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
