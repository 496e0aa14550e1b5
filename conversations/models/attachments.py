from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from pgvector.django import HalfVectorField

from conversations.models.chat import Conversation
from core.ids import id_field
from inference import embeddings


class Attachment(models.Model):
    class Kind(models.TextChoices):
        IMAGE = "image"
        DOCUMENT = "document"

    id = id_field("file")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attachments")
    # Null until it is sent.
    conversation = models.ForeignKey(
        Conversation, models.CASCADE, null=True, related_name="attachments"
    )
    name = models.CharField(max_length=200)
    kind = models.CharField(max_length=10, choices=Kind)
    file = models.FileField(upload_to="attachments")
    size = models.PositiveIntegerField()
    text = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.id


class Clipping(models.Model):
    """A passage of a document, by which the part that a message is about is found."""

    attachment = models.ForeignKey(
        Attachment, models.CASCADE, related_name="clippings", db_index=False
    )
    position = models.PositiveIntegerField()
    content = models.TextField()
    # As `memory.terms.code_terms` codes them.
    terms = models.BinaryField()
    # Until the worker has made it, the passage is found by its words alone.
    embedding = HalfVectorField(dimensions=embeddings.DIMENSIONS, null=True)
    embedding_model = models.CharField(max_length=100, blank=True)

    class Meta:
        ordering = ["position"]
        indexes = [models.Index(fields=["embedding_model"])]
        constraints = [models.UniqueConstraint("attachment", "position", name="clipping_is_unique")]

    def __str__(self) -> str:
        return f"Clipping {self.position} of {self.attachment_id}"


@receiver(post_delete, sender=Attachment)
def delete_file(instance: Attachment, **kwargs: Any) -> None:
    transaction.on_commit(lambda: instance.file.delete(save=False))
