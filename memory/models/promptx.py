from typing import Any
from urllib.parse import urlsplit

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.addresses import is_local, validate_server_url
from roles.models import Assistant


def location_of(url: str) -> str:
    """The same for the usual ways of spelling one address."""
    parts = urlsplit(url)
    host = "localhost" if is_local(url) else (parts.hostname or "").rstrip(".")
    port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    return f"{host}{port}{parts.path.rstrip('/').lower()}"


class PromptXLink(models.Model):
    assistant = models.OneToOneField(
        Assistant, models.CASCADE, related_name="+", verbose_name=_("assistant")
    )
    base_url = models.CharField(
        _("address"),
        max_length=500,
        validators=[validate_server_url],
        help_text=_("PromptX has no users and cannot forget, so never reuse one for someone else."),
    )
    location = models.TextField(unique=True, editable=False)
    role = models.CharField(
        _("PromptX role"),
        max_length=100,
        help_text=_("The id of the role in PromptX that keeps the memories."),
    )
    encrypted_key = models.TextField(blank=True, editable=False)
    # Turns ask only a server that is up. Finding out that it is back is left to the worker.
    is_up = models.BooleanField(_("working"), default=False, editable=False)
    last_error = models.TextField(_("last error"), blank=True, editable=False)
    next_visit_at = models.DateTimeField(default=timezone.now, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("PromptX link")
        verbose_name_plural = _("PromptX links")

    def __str__(self) -> str:
        return self.base_url

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.location = location_of(self.base_url)
        super().save(*args, **kwargs)


class Delivery(models.Model):
    """A text that PromptX may hold because of us. It outlives the memory and the link."""

    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=32)
    is_confirmed = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "deliveries"
        constraints = [models.UniqueConstraint("assistant", "digest", name="delivery_is_unique")]

    def __str__(self) -> str:
        return self.digest


class Retraction(models.Model):
    """A fact that was forgotten or replaced here, which PromptX may have from someone else."""

    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+")
    # Digests of the words that set it apart, since the words themselves are to be forgotten.
    particulars = ArrayField(models.BigIntegerField())

    def __str__(self) -> str:
        return f"Retraction {self.pk} of {self.assistant_id}"
