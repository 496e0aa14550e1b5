from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models

from conversations.models import Conversation
from core.ids import id_field


class Session(models.Model):
    """One go at a guide. It has a copy of the steps, so an edit cannot move them underfoot."""

    id = id_field("task")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="guide_sessions"
    )
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=200)
    steps = models.JSONField()
    total = models.PositiveSmallIntegerField()
    # Of the steps. Sessions with the same share what is worked out from them.
    digest = models.CharField(max_length=64)
    step = models.PositiveSmallIntegerField(null=True)
    # The step that the user last chose. A picture of what they have left does not take them back.
    chosen_step = models.PositiveSmallIntegerField(default=1)
    is_finished = models.BooleanField(default=False)
    # For each step, the probability that the user is on it. Empty until there is a step.
    belief = ArrayField(models.FloatField(), default=list)
    observations = models.JSONField(default=list)
    # Counts what the user has said or clicked, which a slow picture must not overrule.
    revision = models.PositiveIntegerField(default=0)
    # While the model looks at one picture, others are dropped.
    looking_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True, db_index=True)

    class Meta:
        ordering = ["-updated_at"]

    def __str__(self) -> str:
        return self.id

    @property
    def confidence(self) -> float:
        return round(self.belief[self.step - 1], 3) if self.step else 0.0
