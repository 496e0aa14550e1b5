from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models

from talent.models.pools import Pool


class Session(models.Model):
    """One user's search so far. It names candidates only by number. Its row is its lock."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    # The `session_id`, which need only be unique among its user's.
    key = models.CharField(max_length=200)
    pool = models.ForeignKey(Pool, models.CASCADE, related_name="+")
    # Each a `search.state.State`, with the current one last.
    steps = models.JSONField(default=list)
    # Whom "he" or "them" would mean.
    focus = ArrayField(models.BigIntegerField(), default=list)
    # The last matches, packed, and the pool's revision then.
    matches = models.BinaryField(default=bytes)
    revision = models.PositiveBigIntegerField(default=0)
    updated_at = models.DateTimeField(auto_now=True, db_index=True)

    class Meta:
        ordering = ["-updated_at"]
        constraints = [models.UniqueConstraint("user", "key", name="session_key_is_unique")]

    def __str__(self) -> str:
        return self.key


class Exchange(models.Model):
    """A query and its answer: a line of the session's transcript, and of the pool's log."""

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="exchanges", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="exchanges")
    query = models.TextField()
    intent = models.CharField(max_length=30)
    total = models.PositiveIntegerField()
    unresolved = ArrayField(models.TextField(), default=list)
    refused = ArrayField(models.TextField(), default=list)
    # It quotes the query, and nothing of any candidate.
    answer = models.TextField()
    # The numbers of the candidates that the query named or pointed at.
    people = ArrayField(models.BigIntegerField(), default=list)
    # In a chat, the reply and the numbers of the candidates in it.
    reply = models.ForeignKey("conversations.Message", models.SET_NULL, null=True, related_name="+")
    shown = ArrayField(models.BigIntegerField(), default=list)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["pool", "-id"])]

    def __str__(self) -> str:
        return f"Exchange {self.pk}"
