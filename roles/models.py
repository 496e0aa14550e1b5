from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.ids import id_field

COLOUR_COUNT = 8


def text_list(name: Any, *, length: int, size: int, help_text: Any = "") -> ArrayField:
    return ArrayField(
        models.CharField(max_length=length),
        verbose_name=name,
        size=size,
        default=list,
        blank=True,
        help_text=help_text,
    )


class Assistant(models.Model):
    """A set of roles that share one memory of their user."""

    id = id_field("asst")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="assistants", verbose_name=_("user")
    )
    name = models.CharField(_("name"), max_length=100)
    revision = models.PositiveBigIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("assistant")
        verbose_name_plural = _("assistants")
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"{self.name} ({self.user})"

    @property
    def default_role(self) -> "Role":
        return next(role for role in self.roles.all() if role.is_default)


class Role(models.Model):
    class Type(models.TextChoices):
        ASSISTANT = "assistant", _("Assistant")
        INTERVIEWER = "interviewer", _("Interviewer")
        COACH = "coach", _("Coach")
        CUSTOM = "custom", _("Custom")

    class FlowMode(models.TextChoices):
        TOOLS = "tools", "tools"
        MULTI_AGENT = "multi_agent", "multi_agent"
        LANGGRAPH = "langgraph", "langgraph"

    class Tone(models.TextChoices):
        FORMAL = "formal", _("Formal")
        FRIENDLY = "friendly", _("Friendly")
        PROFESSIONAL = "professional", _("Professional")

    class Verbosity(models.TextChoices):
        CONCISE = "concise", _("Concise")
        BALANCED = "balanced", _("Balanced")
        DETAILED = "detailed", _("Detailed")

    id = id_field("role")
    assistant = models.ForeignKey(
        Assistant, models.CASCADE, related_name="roles", verbose_name=_("assistant")
    )
    name = models.CharField(_("name"), max_length=50)
    folded_name = models.CharField(max_length=50, editable=False)
    slug = models.SlugField(
        _("slug"),
        max_length=60,
        allow_unicode=True,
        blank=True,
        db_index=False,
        help_text=_("Its name in the API. Made from the name if left empty."),
    )
    role_type = models.CharField(_("type"), max_length=20, choices=Type, default=Type.CUSTOM)
    description = models.TextField(_("description"), max_length=2000, blank=True)
    system_prompt = models.TextField(
        _("system prompt"), max_length=20_000, help_text=_("The model's instructions in this role.")
    )
    welcome_message = models.TextField(
        _("welcome message"),
        max_length=2000,
        blank=True,
        help_text=_("Said when the user switches to this role."),
    )
    tone = models.CharField(_("tone"), max_length=20, choices=Tone, blank=True)
    verbosity = models.CharField(_("verbosity"), max_length=20, choices=Verbosity, blank=True)
    tone_style = models.CharField(
        _("style"), max_length=500, blank=True, help_text=_("How it speaks, in your own words.")
    )
    expertise = text_list(_("expertise"), length=100, size=50)
    capabilities = text_list(_("capabilities"), length=100, size=100)
    example_requests = text_list(_("example requests"), length=1000, size=500)
    example_responses = text_list(_("example responses"), length=2000, size=10)
    preferred_flow_mode = models.CharField(  # noqa: DJ001 (null is part of the API)
        _("flow mode"), max_length=20, choices=FlowMode, null=True, blank=True
    )
    colour = models.PositiveSmallIntegerField(default=0, editable=False)
    is_active = models.BooleanField(_("active"), default=True)
    is_default = models.BooleanField(_("default"), default=False, editable=False)
    is_builtin = models.BooleanField(_("built in"), default=False, editable=False)
    usage_count = models.PositiveIntegerField(_("replies written"), default=0, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    class Meta:
        verbose_name = _("role")
        verbose_name_plural = _("roles")
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint("assistant", "folded_name", name="role_name_is_unique"),
            models.UniqueConstraint("assistant", "slug", name="role_slug_is_unique"),
            models.UniqueConstraint(
                "assistant", condition=Q(is_default=True), name="one_default_role"
            ),
            models.CheckConstraint(
                condition=Q(is_default=False) | Q(is_active=True), name="default_role_is_active"
            ),
            models.CheckConstraint(condition=~Q(system_prompt=""), name="role_has_a_prompt"),
        ]

    def __str__(self) -> str:
        return self.name

    def localize(self, text: str) -> str:
        """A built-in role's wording is translated for as long as nobody has edited it."""
        return gettext(text) if self.is_builtin and text else text

    @property
    def display_name(self) -> str:
        return self.localize(self.name)

    @property
    def display_description(self) -> str:
        return self.localize(self.description)

    @property
    def welcome(self) -> str:
        return self.localize(self.welcome_message)
