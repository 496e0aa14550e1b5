from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils.translation import gettext_lazy as _
from pgvector.django import HalfVectorField

from core.ids import id_field
from inference import embeddings
from inference.text import terms
from roles.models import Assistant, Role

MAX_MEMORY_LENGTH = 2000


class Recallable(models.Model):
    """Text that can be found by its meaning and by its words."""

    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+")
    content = models.TextField()
    terms = ArrayField(models.TextField())
    embedding = HalfVectorField(dimensions=embeddings.DIMENSIONS)
    # Vectors from different models cannot be compared.
    embedding_model = models.CharField(max_length=100)

    class Meta:
        abstract = True

    @staticmethod
    def indexed(content: str) -> dict[str, Any]:
        return {
            "content": content,
            "terms": terms(content),
            "embedding": embeddings.embed(content),
            "embedding_model": embeddings.MODEL_NAME,
        }


class Memory(Recallable):
    class Type(models.TextChoices):
        FACT = "fact", _("Fact")
        PREFERENCE = "preference", _("Preference")
        HABIT = "habit", _("Habit")
        INSIGHT = "insight", _("Insight")

    id = id_field("mem")
    role = models.ForeignKey(Role, models.SET_NULL, null=True, blank=True, related_name="+")
    type = models.CharField(max_length=20, choices=Type)
    fingerprint = models.CharField(max_length=64, editable=False)
    strength = models.FloatField(default=0.8)
    access_count = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    last_accessed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.UniqueConstraint("assistant", "fingerprint", name="memory_is_stored_once"),
            models.CheckConstraint(
                condition=models.Q(strength__range=(0, 1)), name="memory_strength_in_range"
            ),
        ]

    def __str__(self) -> str:
        return self.id


class Passage(Recallable):
    """A piece of a past message, short enough for the embedding model to read whole."""

    # Named, not imported: deleting a message must delete its passages.
    message = models.ForeignKey("conversations.Message", models.CASCADE, related_name="passages")
    # Copied from the message, since joining the two took most of a search's time.
    conversation_id = models.CharField(max_length=32)
    position = models.PositiveIntegerField()
    sender = models.CharField(max_length=10)
    role_id = models.CharField(max_length=32)
    created_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["conversation_id", "position"])]

    def __str__(self) -> str:
        return f"Passage of {self.message_id}"
