from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models


class Options(models.Model):
    """What a user allows to be done with their memory, in all their assistants."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="memory_options"
    )
    learns = models.BooleanField(default=True, help_text="Learn from chats without being asked.")
    learns_with_model = models.BooleanField(
        default=True, help_text="Ask the provider about statements that no rule recognises."
    )
    # Endpoints' ids.
    withheld_from = ArrayField(models.CharField(max_length=32), default=list, blank=True)

    class Meta:
        verbose_name_plural = "options"

    def __str__(self) -> str:
        return f"Memory options of {self.user_id}"
