from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from conversations.digesting import retell_without
from conversations.models import ToolSource
from conversations.switching import return_to_default
from memory.signals import fact_forgotten
from roles.models import Assistant, BuiltinTool, Role
from roles.signals import role_withdrawn


@receiver(role_withdrawn)
def leave_withdrawn_role(
    role: Role, reason: str, assistant: Assistant | None = None, **kwargs: Any
) -> None:
    return_to_default(role, reason, assistant)


@receiver(fact_forgotten)
def retell_messages(signal: object, sender: object, **forgotten: Any) -> None:
    retell_without(**forgotten)


@receiver(post_migrate)
def list_builtin_tools(app_config: AppConfig, **kwargs: Any) -> None:
    if app_config.name == "conversations":
        sources = [ToolSource(name=name, is_builtin=True) for name in BuiltinTool.values]
        ToolSource.objects.bulk_create(sources, ignore_conflicts=True)
