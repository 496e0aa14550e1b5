from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from conversations.models import ToolSource
from conversations.retelling import retell_without, silence_everything
from conversations.switching import return_to_default
from memory.models import Store
from memory.signals import everything_forgotten, fact_forgotten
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


@receiver(everything_forgotten)
def silence_messages(store: Store, **kwargs: Any) -> None:
    silence_everything(store)


@receiver(post_migrate)
def list_builtin_tools(app_config: AppConfig, **kwargs: Any) -> None:
    if app_config.name == "conversations":
        sources = [ToolSource(name=name, is_builtin=True) for name in BuiltinTool.values]
        ToolSource.objects.bulk_create(sources, ignore_conflicts=True)
