from typing import Any

from django.apps import AppConfig
from django.db.models import Q
from django.db.models.signals import post_migrate, post_save, pre_save
from django.dispatch import receiver

from conversations.library import filing, naming
from conversations.models import Conversation, Message, ToolSource
from conversations.retelling import messages_of, retell_without, silence_everything
from conversations.switching import return_to_default
from memory.mentions import Fact
from memory.models import Source, Store
from memory.signals import everything_forgotten, fact_forgotten
from roles.models import Assistant, BuiltinTool, Role
from roles.signals import role_withdrawn


@receiver(role_withdrawn)
def leave_withdrawn_role(
    role: Role, reason: str, assistant: Assistant | None = None, **kwargs: Any
) -> None:
    return_to_default(role, reason, assistant)


@receiver(fact_forgotten)
def retell_messages(
    store: Store, fact: Fact, linked: Q, message_ids: set[str], **kwargs: Any
) -> None:
    retell_without(store, fact, linked, message_ids)
    concerned = linked | Q(pk__in=message_ids) | Q(awaits_indexing=True)
    naming.withdraw_titles(messages_of(store).filter(concerned))


@receiver(everything_forgotten)
def silence_messages(store: Store, **kwargs: Any) -> None:
    silence_everything(store)
    sources = Source.objects.filter(memory__assistant=store.pk).values("message")
    naming.withdraw_titles(messages_of(store).filter(pk__in=sources))


@receiver(post_save, sender=Message)
def follow_rewritten_message(
    instance: Message, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    if update_fields and "content" in update_fields:
        filing.enter_again(instance)
        naming.follow_rewriting(instance)


@receiver(pre_save, sender=Conversation)
def unarchive_on_new_message(instance: Conversation, **kwargs: Any) -> None:
    if instance.is_archived:
        grown = Conversation.objects.filter(
            pk=instance.pk, message_count__lt=instance.message_count
        )
        grown.update(is_archived=False)


@receiver(post_migrate)
def list_builtin_tools(app_config: AppConfig, **kwargs: Any) -> None:
    if app_config.name == "conversations":
        sources = [ToolSource(name=name, is_builtin=True) for name in BuiltinTool.values]
        ToolSource.objects.bulk_create(sources, ignore_conflicts=True)
