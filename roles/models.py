import unicodedata
from typing import Any

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.ids import id_field
from inference.models import Provider
from roles.stages import validate_stages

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


def validate_visible(name: str) -> None:
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise ValidationError(_("A name needs at least one visible character."))


class BuiltinTool(models.TextChoices):
    WEATHER = "weather", _("Weather")
    EXCHANGE_RATE = "exchange_rate", _("Exchange rates")
    STOCK_QUOTE = "stock_quote", _("Stock quotes")
    DATE_TIME = "date_time", _("Date and time")
    CALCULATE = "calculate", _("Arithmetic")
    RECALL = "recall", _("Recall")


class Assistant(models.Model):
    """A set of roles that share one memory of their user."""

    id = id_field("asst")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="assistants", verbose_name=_("user")
    )
    name = models.CharField(_("name"), max_length=100)
    adopted_roles = models.ManyToManyField("Role", blank=True, related_name="adopters")
    revision = models.PositiveBigIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("assistant")
        verbose_name_plural = _("assistants")
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"{self.name} ({self.user})"


class Role(models.Model):
    """An assistant's own role or, with no assistant, one in the shared catalogue."""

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
        Assistant,
        models.CASCADE,
        related_name="roles",
        null=True,
        blank=True,
        verbose_name=_("assistant"),
    )
    name = models.CharField(_("name"), max_length=50, validators=[validate_visible])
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
        _("system prompt"),
        max_length=50_000,
        blank=True,
        help_text=_("The model's instructions in this role."),
    )
    welcome_message = models.TextField(
        _("welcome message"),
        max_length=10_000,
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
    stages = models.JSONField(_("stages"), default=list, blank=True, validators=[validate_stages])
    tools = ArrayField(
        models.CharField(max_length=20, choices=BuiltinTool),
        verbose_name=_("tools"),
        size=len(BuiltinTool),
        null=True,
        blank=True,
        help_text=_("The built-in tools that it may call. Null allows them all."),
    )
    provider = models.ForeignKey(
        Provider, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("model")
    )
    parent = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("inherits from"),
        help_text=_("Its prompt comes first, and it fills any gaps but tags and examples."),
    )
    component_ids = ArrayField(models.CharField(max_length=32), size=8, default=list, blank=True)
    version = models.PositiveIntegerField(_("version"), default=0, editable=False)
    colour = models.PositiveSmallIntegerField(default=0, editable=False)
    # The feature that answers in this role before any model does.
    feature = models.CharField(max_length=20, blank=True, editable=False)
    has_private_memory = models.BooleanField(
        _("private memory"),
        default=False,
        help_text=_("Other roles cannot recall what this one learns, or its conversations."),
    )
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
            models.UniqueConstraint(
                fields=["assistant", "folded_name"],
                nulls_distinct=False,
                name="role_name_is_unique",
            ),
            models.UniqueConstraint(
                fields=["assistant", "slug"], nulls_distinct=False, name="role_slug_is_unique"
            ),
            models.UniqueConstraint(
                "assistant", condition=Q(is_default=True), name="one_default_role"
            ),
            models.CheckConstraint(
                condition=Q(is_default=False) | Q(is_active=True), name="default_role_is_active"
            ),
        ]

    def __str__(self) -> str:
        """Every user has a Coach, and an admin must be able to tell them apart."""
        return f"{self.name} · {self.assistant or gettext('catalogue')}"

    @property
    def is_shared(self) -> bool:
        return self.assistant_id is None

    @property
    def base_ids(self) -> list[str]:
        """The roles that this one is built on, in the order that their prompts are given."""
        return [self.parent_id, *self.component_ids] if self.parent_id else self.component_ids

    @property
    def flow_mode(self) -> str:
        return self.preferred_flow_mode or settings.FLOW_MODE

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


class SharedRole(Role):
    """The catalogue's page in the admin."""

    class Meta:
        proxy = True
        verbose_name = _("catalogue role")
        verbose_name_plural = _("catalogue")


class RoleVersion(models.Model):
    role = models.ForeignKey(
        Role, models.CASCADE, related_name="versions", db_index=False, verbose_name=_("role")
    )
    number = models.PositiveIntegerField(_("number"))
    definition = models.JSONField()
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("role version")
        verbose_name_plural = _("role versions")
        ordering = ["-number"]
        constraints = [models.UniqueConstraint("role", "number", name="role_version_is_unique")]

    def __str__(self) -> str:
        return f"{self.role_id} v{self.number}"


class Usage(models.Model):
    """How many replies a role has written for one assistant."""

    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="+", db_index=False)
    role = models.ForeignKey(Role, models.CASCADE, related_name="+")
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("assistant", "role", name="usage_is_unique")]

    def __str__(self) -> str:
        return f"{self.role_id}: {self.count}"


class Lesson(models.Model):
    """A message that the user said belonged to this role."""

    assistant = models.ForeignKey(Assistant, models.CASCADE, related_name="lessons")
    role = models.ForeignKey(Role, models.CASCADE, related_name="+")
    text = models.TextField()
    # Where it was said. Deleting that conversation deletes the lesson.
    source = models.CharField(max_length=32)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Lesson for {self.role_id}"


class RoleVectors(models.Model):
    """The embedded texts that describe a role, kept so that a restart need not embed them again."""

    role = models.OneToOneField(Role, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64)
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Vectors of {self.role_id}"
