from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from core.ids import id_field
from roles.models import Assistant, Role

MAX_MESSAGE_LENGTH = 100_000
MAX_TITLE_LENGTH = 200


def lasting_role_reference() -> "models.ForeignKey[Role, Role]":
    """Keeps the id after the role is deleted, so history stays true."""
    return models.ForeignKey(
        Role, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )


class Conversation(models.Model):
    """Its row is the lock for everything in it."""

    id = id_field("conv")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="conversations", db_index=False
    )
    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+")
    role = models.ForeignKey(Role, models.RESTRICT, related_name="+")
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    # Its title is settled: the user gave it, or the model has been asked for one.
    is_named = models.BooleanField(default=False)
    is_pinned = models.BooleanField(default=False)
    is_archived = models.BooleanField(default=False)
    # Spares every other conversation a query for them.
    has_attachments = models.BooleanField(default=False)
    # Its id where it was imported from, as a digest. Versions of one conversation share it.
    source_id = models.CharField(max_length=32, blank=True, editable=False)
    # Whether each message gets the role that suits it, or the user's choice holds.
    is_auto = models.BooleanField(default=True)
    # It neither uses nor adds to the memory, is not listed, and is deleted once idle.
    is_temporary = models.BooleanField(default=False)
    # For each role with stages, how far it has got.
    stage_states = models.JSONField(default=dict)
    message_count = models.PositiveIntegerField(default=0)
    last_seq = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    updated_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ["-updated_at"]
        indexes = [
            models.Index(fields=["user", "-updated_at"]),
            models.Index(fields=["updated_at"]),
            models.Index(fields=["updated_at"], condition=Q(is_temporary=True), name="temporary"),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def setting(self) -> dict[str, Any]:
        """What each branch has its own of."""
        return {"role": self.role_id, "is_auto": self.is_auto, "stages": dict(self.stage_states)}


class InViewManager(models.Manager["Message"]):
    def get_queryset(self) -> models.QuerySet["Message"]:
        return super().get_queryset().filter(branch=Message.IN_VIEW)


class Message(models.Model):
    IN_VIEW = 0

    class Sender(models.TextChoices):
        USER = "user"
        ASSISTANT = "assistant"

    class Status(models.TextChoices):
        RUNNING = "running"
        COMPLETE = "complete"
        STOPPED = "stopped"
        INTERRUPTED = "interrupted"
        FAILED = "failed"

    id = id_field("msg")
    conversation = models.ForeignKey(
        Conversation, models.CASCADE, related_name="messages", db_index=False
    )
    position = models.PositiveIntegerField()
    # Messages that were set aside together share a number.
    branch = models.PositiveBigIntegerField(default=IN_VIEW, db_default=IN_VIEW)
    # Stored when it is set aside. In view, its position tells.
    parent = models.ForeignKey(
        "self",
        models.DO_NOTHING,
        null=True,
        blank=True,
        db_constraint=False,
        db_index=False,
        related_name="+",
    )
    # If it has alternatives, their ids and its own, oldest first.
    version_ids = ArrayField(models.CharField(max_length=32), default=list, blank=True)
    # The conversation's `setting` once this was written, for going back to here.
    setting = models.JSONField(default=dict, blank=True)
    sender = models.CharField(max_length=10, choices=Sender)
    # Who spoke, in an imported conversation.
    speaker = models.CharField(max_length=100, blank=True)
    content = models.TextField(blank=True)
    # The content as later prompts get it, if something in it has been forgotten.
    retold = models.TextField(null=True, blank=True)  # noqa: DJ001 (empty means all of it)
    # The id, name and kind of each.
    attachments = models.JSONField(default=list, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    status = models.CharField(max_length=12, choices=Status, default=Status.COMPLETE)
    # The last event that this row reflects.
    seq = models.PositiveBigIntegerField(default=0)
    idempotency_key = models.CharField(max_length=255, blank=True)
    awaits_indexing = models.BooleanField(default=False)
    is_role_play = models.BooleanField(default=False)
    # The command in it has been carried out, so a retry must not repeat it.
    is_obeyed = models.BooleanField(default=False)
    # Of later prompts: a message that the model refused, or a list of memories.
    is_left_out = models.BooleanField(default=False)

    # The role as it was then, whatever has become of it since.
    role = lasting_role_reference()
    role_slug = models.CharField(max_length=60)
    role_name = models.CharField(max_length=50)
    role_is_builtin = models.BooleanField()
    role_colour = models.PositiveSmallIntegerField()
    role_version = models.PositiveIntegerField()
    is_auto = models.BooleanField(default=True)
    begins_role = models.BooleanField(default=False)

    # Replies only.
    in_reply_to = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="replies"
    )
    # The last event before this reply's turn.
    after_seq = models.PositiveBigIntegerField(default=0)
    reasoning = models.TextField(blank=True)
    memory_ids = ArrayField(models.CharField(max_length=32), default=list, blank=True)
    choice = models.JSONField(null=True, blank=True)
    # What it has offered to forget, for the next message to settle.
    offer = models.JSONField(default=dict, blank=True)
    flow_mode = models.CharField(max_length=20, blank=True)
    # Tool calls, specialists and stages, by their number.
    steps = models.JSONField(default=dict, blank=True)
    # As the model server counted them or, if it did not say, as we estimate them.
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    finish_reason = models.CharField(max_length=50, blank=True)
    error = models.JSONField(null=True, blank=True)
    lease_expires_at = models.DateTimeField(null=True, blank=True)

    objects = models.Manager["Message"]()
    in_view = InViewManager()

    class Meta:
        ordering = ["position"]
        # So `conversation.messages` is one line, with no gaps in its positions.
        default_manager_name = "in_view"
        constraints = [
            models.UniqueConstraint(
                "conversation", "branch", "position", name="message_place_is_unique"
            ),
            models.UniqueConstraint(
                "conversation", condition=Q(status="running"), name="one_running_turn"
            ),
            models.UniqueConstraint(
                "conversation",
                "idempotency_key",
                condition=~Q(idempotency_key=""),
                name="idempotency_key_is_unique",
            ),
        ]
        indexes = [
            models.Index(
                fields=["conversation"], condition=Q(awaits_indexing=True), name="awaiting_indexing"
            )
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_from_user(self) -> bool:
        return self.sender == self.Sender.USER

    @property
    def is_in_view(self) -> bool:
        return self.branch == self.IN_VIEW

    @property
    def as_told(self) -> str:
        return self.content if self.retold is None else self.retold

    @property
    def role_display_name(self) -> str:
        return gettext(self.role_name) if self.role_is_builtin else self.role_name

    def wear(self, role: Role) -> None:
        self.role = role
        self.role_slug = role.slug
        self.role_name = role.name
        self.role_is_builtin = role.is_builtin
        self.role_colour = role.colour
        self.role_version = role.version


class Event(models.Model):
    class Type(models.TextChoices):
        MESSAGE = "message"
        START = "start"
        ROLE = "role"
        DELTA = "delta"
        REASONING = "reasoning"
        RETRACT = "retract"
        STEP = "step"
        DONE = "done"
        BRANCH = "branch"
        PICKER = "picker"

    # These are about the conversation, and have no message.
    NOTICE_TYPES = (Type.BRANCH, Type.PICKER)
    # These carry a part of a reply; the others, a whole message.
    PARTIAL_TYPES = (Type.DELTA, Type.REASONING, Type.RETRACT, Type.STEP)

    pk = models.CompositePrimaryKey("conversation_id", "seq")
    conversation = models.ForeignKey(
        Conversation, models.CASCADE, related_name="events", db_index=False
    )
    seq = models.PositiveBigIntegerField()
    type = models.CharField(max_length=12, choices=Type)
    message = models.ForeignKey(Message, models.CASCADE, null=True, related_name="events")
    text = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["message"],
                condition=Q(type__in=["delta", "reasoning", "retract", "step"]),
                name="partial_event",
            )
        ]

    def __str__(self) -> str:
        return f"{self.conversation_id}:{self.seq}"


class Transition(models.Model):
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="transitions")
    from_role = lasting_role_reference()
    to_role = lasting_role_reference()
    reason = models.CharField(max_length=30)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.from_role_id} → {self.to_role_id}"
