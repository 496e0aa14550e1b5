"""What the library derives from conversations. All of it goes when they do."""

from django.conf import settings
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models

from conversations.models.chat import Conversation, Message


class SearchEntry(models.Model):
    """Apart from its message, whose row a streaming reply rewrites many times a second."""

    message = models.OneToOneField(
        Message, models.CASCADE, primary_key=True, related_name="search_entry"
    )
    # Copied, so that a search joins nothing.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    created_at = models.DateTimeField()
    terms = SearchVectorField()

    class Meta:
        indexes = [
            models.Index(fields=["user", "-created_at"]),
            # Every search reads all of the pending list.
            GinIndex(fields=["terms"], gin_pending_list_limit=512),
        ]

    def __str__(self) -> str:
        return self.message_id


class Filing(models.Model):
    """The last event of a conversation that its search entries and its title reflect."""

    conversation = models.OneToOneField(
        Conversation, models.CASCADE, primary_key=True, related_name="filing"
    )
    seq = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.conversation_id}:{self.seq}"


class TitleSource(models.Model):
    """The message that a model wrote the title from, which may share no word with it."""

    conversation = models.OneToOneField(
        Conversation, models.CASCADE, primary_key=True, related_name="title_source"
    )
    message = models.ForeignKey(Message, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.message_id
