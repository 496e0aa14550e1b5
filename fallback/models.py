from django.contrib.postgres.indexes import BrinIndex
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from inference.models import Provider


class Purpose(models.TextChoices):
    GUIDES = "guides", _("Questions in guided tasks")
    ROLES = "roles", _("Role choice")
    TALENT = "talent", _("Talent queries")


class Trigger(models.TextChoices):
    NO_STATE = "no_state", _("No state")
    NO_MATCH = "no_match", _("No matching step")
    LOW_CONFIDENCE = "low_confidence", _("Low confidence")
    NOT_UNDERSTOOD = "not_understood", _("Not understood")


class Outcome(models.TextChoices):
    LOCAL = "local", _("Decided locally")
    ANSWERED = "answered", _("The model answered")
    FAILED = "failed", _("The model failed")
    NOT_ASKED = "not_asked", _("No model was asked")


def between(low: float, high: float) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(low), MaxValueValidator(high)]


class Policy(models.Model):
    """When one kind of decision is not trusted, and how a model is then asked."""

    purpose = models.CharField(_("purpose"), max_length=10, choices=Purpose, primary_key=True)
    is_enabled = models.BooleanField(
        _("ask a model"),
        default=True,
        help_text=_("Turned off, users get the best answer that can be given without one."),
    )
    threshold = models.FloatField(
        _("threshold"),
        default=0.4,
        validators=between(0, 1),
        help_text=_("From 0 to 1. A confidence under it is not trusted."),
    )
    provider = models.ForeignKey(
        Provider,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("model"),
        help_text=_("Left empty, the model that answers chats. In guided tasks it sees pictures."),
    )
    uses_builtin = models.BooleanField(
        _("use the built-in model"),
        default=False,
        help_text=_("Even while a provider answers chats, so that no picture leaves this machine."),
    )
    deadline = models.FloatField(
        _("deadline"),
        default=10,
        validators=between(1, 120),
        help_text=_("In seconds, for all attempts together."),
    )
    retries = models.PositiveSmallIntegerField(_("retries"), default=2, validators=between(0, 5))
    max_tokens = models.PositiveIntegerField(
        _("longest answer"), default=1000, validators=between(16, 32_000), help_text=_("In tokens.")
    )
    max_calls = models.PositiveIntegerField(
        _("calls at once"),
        default=100,
        validators=between(1, 1000),
        help_text=_("In each process. Further questions are answered without the model."),
    )

    class Meta:
        verbose_name = _("policy")
        verbose_name_plural = _("policies")
        ordering = ["purpose"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(provider=None) | models.Q(uses_builtin=False),
                name="policy_has_one_model",
                violation_error_message=_("Choose a provider or the built-in model, not both."),
            )
        ]

    def __str__(self) -> str:
        return self.get_purpose_display()


class Decision(models.Model):
    """One pass through the gate. It holds nothing of who asked, or what."""

    purpose = models.CharField(_("purpose"), max_length=10, choices=Purpose)
    confidence = models.FloatField(_("confidence"), null=True)
    trigger = models.CharField(_("trigger"), max_length=20, choices=Trigger, blank=True)
    outcome = models.CharField(_("outcome"), max_length=10, choices=Outcome)
    model = models.CharField(_("model"), max_length=200, blank=True)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    error_type = models.CharField(_("error"), max_length=40, blank=True)
    milliseconds = models.FloatField(_("time (ms)"), default=0)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("decision")
        verbose_name_plural = _("decisions")
        ordering = ["-id"]
        indexes = [BrinIndex(fields=["created_at"])]

    def __str__(self) -> str:
        return f"{self.get_purpose_display()}: {self.get_outcome_display()}"


class Overview(Decision):
    """Gives the charts a place in the admin's index."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name = verbose_name_plural = _("statistics")
