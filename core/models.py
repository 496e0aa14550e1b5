from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from core.ids import id_field


class User(AbstractUser):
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
