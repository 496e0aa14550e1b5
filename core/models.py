from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _
from knox.models import AbstractAuthToken

from core.ids import id_field
from core.zones import validate_zone, zone_names


class User(AbstractUser):  # type: ignore[django-manager-missing]
    # Left empty, these two follow the browser.
    language = models.CharField(max_length=10, blank=True, choices=settings.LANGUAGES)
    time_zone = models.CharField(max_length=64, blank=True, validators=[validate_zone])
    browser_time_zone = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            # Signing in ignores case.
            models.UniqueConstraint(
                Lower("username"),
                name="user_name_is_unique",
                violation_error_message=_("A user with that username already exists."),
            )
        ]

    @property
    def time_zone_in_use(self) -> str:
        """A backup may come from a machine that knows other zones."""
        name = self.time_zone or self.browser_time_zone
        return name if name and name in zone_names() else settings.TIME_ZONE


class Token(AbstractAuthToken):
    name = models.CharField(max_length=100, blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.token_key


class Invitation(models.Model):
    """Using it deletes it."""

    id = id_field("invite")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    note = models.CharField(_("whom it is for"), max_length=200, blank=True)
    created_by = models.ForeignKey(
        User, models.CASCADE, related_name="invitations", verbose_name=_("invited by")
    )
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(_("expires"), editable=False)

    class Meta:
        ordering = ["-created_at"]
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.id


class UploadPart(models.Model):
    """A piece of a file in `core.storage.DatabaseStorage`."""

    name = models.CharField(max_length=100)
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint("name", "number", name="upload_part_is_unique")]

    def __str__(self) -> str:
        return f"Part {self.number} of {self.name}"


class Job(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    UNFINISHED = (State.QUEUED, State.RUNNING)

    id = id_field("job")
    user = models.ForeignKey(User, models.CASCADE, related_name="jobs")
    # A function's dotted path.
    handler = models.CharField(max_length=200)
    arguments = models.JSONField(default=dict)
    file = models.FileField(upload_to="jobs", blank=True)
    language = models.CharField(max_length=10)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    result = models.JSONField(default=dict)
    error = models.JSONField(null=True)
    lease_expires_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.id


@receiver(post_delete, sender=Job)
def delete_upload(instance: Job, **kwargs: Any) -> None:
    instance.file.delete(save=False)
