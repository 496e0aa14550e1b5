from django.db import models
from django.utils.translation import gettext_lazy as _

from core.addresses import validate_server_url
from roles.models import Role


class ToolSource(models.Model):
    """A built-in tool or an MCP server. They share a table, so a turn finds both in one query."""

    name = models.SlugField(_("name"), max_length=30)
    is_builtin = models.BooleanField(default=False, editable=False)
    is_enabled = models.BooleanField(_("enabled"), default=True)
    base_url = models.CharField(
        _("address"), max_length=500, blank=True, validators=[validate_server_url]
    )
    command = models.CharField(_("command"), max_length=2000, blank=True)
    key_variable = models.SlugField(
        _("key variable"),
        max_length=100,
        blank=True,
        db_index=False,
        help_text=_("The environment variable in which the command expects its key."),
    )
    encrypted_key = models.TextField(blank=True, editable=False)
    roles = models.ManyToManyField(Role, blank=True, related_name="+", verbose_name=_("granted to"))
    # What the server offered when an admin last asked, so that a turn need not.
    listing = models.JSONField(default=list, editable=False)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint("name", name="tool_name_is_unique")]

    def __str__(self) -> str:
        return self.name


class ToolSetting(ToolSource):
    class Meta:
        proxy = True
        verbose_name = _("built-in tool")
        verbose_name_plural = _("built-in tools")


class McpServer(ToolSource):
    class Meta:
        proxy = True
        verbose_name = _("MCP server")
        verbose_name_plural = _("MCP servers")
