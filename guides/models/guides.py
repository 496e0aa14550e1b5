from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from core.ids import id_field


class Guide(models.Model):
    """A user's own or, with no owner, one that admins keep for everyone."""

    id = id_field("guide")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, editable=False, related_name="guides"
    )
    name = models.CharField(_("name"), max_length=200)
    description = models.TextField(_("description"), max_length=2000, blank=True)
    # Each is a `guides.steps.Step`.
    steps = models.JSONField(_("steps"))
    language = models.CharField(
        _("language"),
        max_length=10,
        choices=settings.LANGUAGES,
        blank=True,
        help_text=_("It is listed only for those who use this language. Leave it empty for all."),
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    class Meta:
        verbose_name = _("guide")
        verbose_name_plural = _("guides")
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name
