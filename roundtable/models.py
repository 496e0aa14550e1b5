from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from conversations.models import Conversation
from core.ids import id_field
from inference.models import Provider


class Stage(models.TextChoices):
    INTRODUCTION = "introduction", _("Introductions")
    DISCUSSION = "discussion", _("Discussion")
    KEYWORDS = "keywords", _("Keywords")
    VOTING = "voting", _("Voting")
    CONFIRMATION = "confirmation", _("Your confirmation")
    ROLE_SWITCH = "role_switch", _("Change of perspective")
    DISCUSSION_AFTER_SWITCH = "discussion_after_switch", _("Second discussion")
    SUMMARY = "summary", _("Summary")


class Status(models.TextChoices):
    # Proposed in a chat, and not yet agreed to.
    DRAFT = "draft", _("Not started")
    RUNNING = "running", _("Under way")
    PAUSED = "paused", _("Paused")
    CONFIRMING = "confirming", _("Waiting for you")
    FAILED = "failed", _("Failed")
    STOPPED = "stopped", _("Stopped")
    DONE = "done", _("Finished")


class Switch(models.TextChoices):
    OUTSIDE = "outside", _("A fresh perspective from outside the table")
    SWAP = "swap", _("Another seat's role")


class Roundtable(models.Model):
    """Its row is the lock for everything in it."""

    id = id_field("table")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="roundtables")
    topic = models.TextField()
    language = models.CharField(max_length=10)
    rounds = models.PositiveSmallIntegerField()
    rounds_after_switch = models.PositiveSmallIntegerField()
    auto_confirm = models.BooleanField()
    # See `conversations.materials.Material`.
    material_name = models.CharField(max_length=100, blank=True)
    source_id = models.CharField(max_length=32, blank=True, db_index=True)
    items = models.JSONField(default=dict)

    stage = models.CharField(max_length=30, choices=Stage, default=Stage.INTRODUCTION)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    keywords = ArrayField(models.TextField(), default=list)
    # A `debating.summary.Summary`.
    findings = models.JSONField(null=True)
    # Why it has failed or, while it runs, why it is waiting for the model.
    error = models.JSONField(null=True)
    # The words so far of each seat that is speaking, by its id.
    speaking = models.JSONField(default=dict)
    turn_count = models.PositiveIntegerField(default=0)
    # Only the worker that holds this may write, so that no turn is spoken twice.
    lease = models.CharField(max_length=32, blank=True)
    lease_expires_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]
        indexes = [
            models.Index(
                fields=["user"], condition=models.Q(status="running"), name="running_table"
            )
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("roundtable", args=[self.pk])

    def hand_over(self, status: Status) -> dict[str, Any]:
        """Take it from any worker that has it. Return the fields that this changes."""
        fields: dict[str, Any] = {
            "status": status,
            "lease": "",
            "lease_expires_at": None,
            "speaking": {},
            "error": None,
        }
        vars(self).update(fields)
        return fields

    @property
    def is_over(self) -> bool:
        return self.status in (Status.DONE, Status.STOPPED)

    @property
    def has_switched(self) -> bool:
        return Stage.values.index(self.stage) >= Stage.values.index(Stage.ROLE_SWITCH)


class Seat(models.Model):
    """It has copies of its two roles, each a `seating.parts.Part`, which no later edit changes."""

    id = id_field("seat")
    table = models.ForeignKey(Roundtable, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=60)
    first_role = models.JSONField()
    second_role = models.JSONField()
    provider = models.ForeignKey(Provider, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(first_role__name=models.F("second_role__name")),
                name="seat_changes_role",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def colour(self) -> int:
        return self.number - 1

    @property
    def role(self) -> dict[str, str]:
        return self.second_role if self.table.has_switched else self.first_role


class Turn(models.Model):
    """What a seat said or, with no seat, what the user interjected."""

    table = models.ForeignKey(Roundtable, models.CASCADE, related_name="turns", db_index=False)
    position = models.PositiveIntegerField()
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+", db_index=False)
    stage = models.CharField(max_length=30, choices=Stage)
    round = models.PositiveSmallIntegerField(default=1)
    role_name = models.CharField(max_length=50, blank=True)
    content = models.TextField()
    # Proposed, or voted for.
    keywords = ArrayField(models.TextField(), default=list)
    # The model gave nothing usable: keywords were worked out from what it had said, or it passed.
    is_inferred = models.BooleanField(default=False)
    # The last position that the seat had heard when it began to speak.
    heard = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint("table", "position", name="turn_position_is_unique"),
            models.UniqueConstraint("seat", "stage", "round", name="turn_is_spoken_once"),
        ]

    def __str__(self) -> str:
        return f"Turn {self.position} of {self.table_id}"

    @property
    def speaker(self) -> str:
        return self.seat.name if self.seat else gettext("You")

    @property
    def byline(self) -> str:
        if not self.seat or self.role_name == self.seat.first_role["name"]:
            return self.speaker
        return gettext("%(seat)s, as %(role)s") % {"seat": self.speaker, "role": self.role_name}

    @property
    def makes_a_point(self) -> bool:
        return bool(self.seat_id) and self.is_argument and not self.is_inferred

    @property
    def is_argument(self) -> bool:
        return self.stage in (Stage.DISCUSSION, Stage.DISCUSSION_AFTER_SWITCH)


class Sequel(models.Model):
    """A chat that speaks of a table's material. Erasure finds it even if the table is gone."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="+")
    source_id = models.CharField(max_length=32, db_index=True)
    item_ids = ArrayField(models.CharField(max_length=32))

    def __str__(self) -> str:
        return self.conversation_id
