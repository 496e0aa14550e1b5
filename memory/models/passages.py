from enum import IntFlag, auto

from django.contrib.postgres.fields import ArrayField
from django.db import models
from pgvector.django import HalfVectorField

from inference import embeddings
from memory.models.memories import Memory
from roles.models import Assistant


class Store(models.Model):
    """Its row is the lock for an assistant's memories and passages.

    Take it after a conversation's lock, and before writing to a message.
    """

    assistant = models.OneToOneField(Assistant, models.CASCADE, primary_key=True, related_name="+")
    # These count changes to the passages, so that each process can tell when its index is stale.
    additions = models.PositiveBigIntegerField(default=0)
    removals = models.PositiveBigIntegerField(default=0)
    # Spares a conversation the search for what has changed since it began.
    last_superseded_at = models.DateTimeField(null=True)
    # Roles that had private memory when they left the assistant.
    sealed_role_ids = ArrayField(models.CharField(max_length=32), default=list)
    # Digests of the patterns that the user has deleted, which must not be noticed again.
    dismissed = ArrayField(models.BigIntegerField(), default=list)

    def __str__(self) -> str:
        return f"Store of {self.assistant_id}"


class Passage(models.Model):
    """A piece of a memory in force or of a past message, short enough to embed whole.

    It is never changed, only replaced, and carries all that recall needs to know of its owner.
    """

    class Trait(IntFlag):
        MEMORY = auto()
        STANDING = auto()
        FROM_USER = auto()
        ASKS = auto()
        ONLY_ASKS = auto()
        PERSONAL = auto()
        DATED = auto()
        # To its own conversation: it holds a secret, is make-believe, or was not to be learned.
        CONFINED = auto()

    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+", db_index=False)
    memory = models.ForeignKey(Memory, models.CASCADE, null=True, related_name="+")
    message = models.ForeignKey(
        "conversations.Message", models.CASCADE, null=True, related_name="passages"
    )
    conversation_id = models.CharField(max_length=32, blank=True)
    position = models.PositiveIntegerField(default=0)
    speaker = models.CharField(max_length=100, blank=True)
    role_id = models.CharField(max_length=32, blank=True)
    created_at = models.DateTimeField()

    content = models.TextField()
    traits = models.PositiveSmallIntegerField(default=0)
    # Four bytes for each, as `memory.terms` codes them.
    terms = models.BinaryField()
    embedding = HalfVectorField(dimensions=embeddings.DIMENSIONS)
    # Vectors from different models cannot be compared.
    embedding_model = models.CharField(max_length=100)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(memory=None) ^ models.Q(message=None),
                name="passage_has_one_owner",
            )
        ]
        indexes = [
            models.Index(fields=["assistant", "id"]),
            models.Index(fields=["embedding_model"]),
        ]

    def __str__(self) -> str:
        return f"Passage of {self.memory_id or self.message_id}"
