from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ConversationsConfig(AppConfig):
    name = "conversations"
    verbose_name = _("Tools")

    def ready(self) -> None:
        import_module("conversations.events.revoking")
        import_module("conversations.receivers")
        import_module("conversations.usage.charging")
