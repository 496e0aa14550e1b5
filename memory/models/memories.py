from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.ids import id_field
from roles.models import Assistant, Role

MAX_MEMORY_LENGTH = 2000


class Memory(models.Model):
    class Type(models.TextChoices):
        FACT = "fact", _("Fact")
        PREFERENCE = "preference", _("Preference")
        HABIT = "habit", _("Habit")
        INSIGHT = "insight", _("Insight")

    class Status(models.TextChoices):
        ACTIVE = "active", _("In force")
        SUPERSEDED = "superseded", _("Replaced")
        FADED = "faded", _("Faded")

    class Origin(models.TextChoices):
        SAVED = "saved", _("Saved by you")
        LEARNED = "learned", _("Learned from what you said")
        NOTICED = "noticed", _("Noticed over several conversations")

    id = id_field("mem")
    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+", db_index=False)
    # The id outlives the role, so that what a private role learned stays private.
    role = models.ForeignKey(
        Role, models.DO_NOTHING, null=True, db_constraint=False, db_index=False, related_name="+"
    )
    type = models.CharField(max_length=20, choices=Type)
    content = models.TextField(max_length=MAX_MEMORY_LENGTH)
    keywords = ArrayField(models.TextField())
    # Digests of what it is about. Only memories that share one can repeat or contradict.
    subjects = ArrayField(models.BigIntegerField())
    origin = models.CharField(max_length=10, choices=Origin)
    # It says how to answer, and so goes into every prompt.
    is_standing = models.BooleanField(default=False)
    is_pinned = models.BooleanField(default=False)
    status = models.CharField(max_length=12, choices=Status, default=Status.ACTIVE)
    superseded_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    retired_at = models.DateTimeField(null=True)
    strength = models.FloatField()
    # The time up to which fading has been taken off the strength.
    strength_at = models.DateTimeField(default=timezone.now)
    access_count = models.PositiveIntegerField(default=0)
    last_accessed_at = models.DateTimeField(null=True)
    last_stated_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(strength__range=(0, 1)), name="memory_strength_in_range"
            ),
            models.CheckConstraint(
                condition=Q(status="active") ^ Q(retired_at__isnull=False),
                name="memory_is_active_or_retired",
            ),
        ]
        indexes = [
            models.Index(fields=["assistant", "-created_at"]),
            GinIndex(fields=["subjects"], fastupdate=False, name="memory_subjects"),
            models.Index(
                fields=["strength_at"], condition=Q(status="active", is_pinned=False), name="fading"
            ),
            models.Index(fields=["retired_at"], condition=Q(status="faded"), name="faded"),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE


class Source(models.Model):
    """The words that a memory came from."""

    memory = models.ForeignKey(Memory, models.CASCADE, related_name="sources", db_index=False)
    # Named, not imported: `conversations` depends on this package.
    message = models.ForeignKey("conversations.Message", models.CASCADE, related_name="+")
    conversation_id = models.CharField(max_length=32, db_index=True)
    quote = models.TextField()
    created_at = models.DateTimeField()

    class Meta:
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint("memory", "message", name="source_is_unique")]

    def __str__(self) -> str:
        return f"{self.message_id} → {self.memory_id}"
