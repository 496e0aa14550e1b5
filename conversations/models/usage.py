"""What is kept about requests, none of it their text."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from conversations.models.chat import Message


class DailyUse(models.Model):
    """It refers to no conversation, so deleting one gives nothing back."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_use", db_index=False
    )
    day = models.DateField(db_index=True)
    # Blank for work outside a conversation.
    role_slug = models.CharField(max_length=60, blank=True)
    turns = models.PositiveIntegerField(default=0)
    errors = models.PositiveIntegerField(default=0)
    switches = models.PositiveIntegerField(default=0)
    prompt_tokens = models.PositiveBigIntegerField(default=0)
    completion_tokens = models.PositiveBigIntegerField(default=0)
    # The turns that ran to their end, and the sums of their times.
    timed_turns = models.PositiveIntegerField(default=0)
    first_word_ms = models.PositiveBigIntegerField(default=0)
    reply_ms = models.PositiveBigIntegerField(default=0)

    class Meta:
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint("user", "day", "role_slug", name="use_is_unique")]

    def __str__(self) -> str:
        return f"{self.user_id} on {self.day}"


class Quota(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        db_index=False,
        related_name="+",
        verbose_name=_("user"),
        help_text=_("Leave it empty for everyone who has no quota of their own."),
    )
    daily_turns = models.PositiveIntegerField(
        _("turns a day"), null=True, blank=True, help_text=_("Leave it empty for no limit.")
    )
    daily_tokens = models.PositiveBigIntegerField(
        _("tokens a day"), null=True, blank=True, help_text=_("Leave it empty for no limit.")
    )

    class Meta:
        verbose_name = _("quota")
        verbose_name_plural = _("quotas")
        constraints = [
            models.UniqueConstraint(fields=["user"], nulls_distinct=False, name="quota_is_unique")
        ]

    def __str__(self) -> str:
        return str(self.user or gettext("Everyone"))


class ClientRequest(models.Model):
    """A request in OpenAI's protocol, as later ones that resend it can find it."""

    reply = models.OneToOneField(Message, models.CASCADE, related_name="+")
    # Digests of the user's latest messages, newest first.
    trail = models.CharField(max_length=128, db_index=True)
    names_role = models.BooleanField()

    def __str__(self) -> str:
        return self.reply_id
