from typing import Any

from django.db.models import F, Func, Q, Value
from django.db.models.signals import post_save
from django.dispatch import receiver

from core.models import User
from memory.mentions import Fact
from memory.models import Options, Store
from memory.promptx.recalling import retract
from memory.signals import fact_withdrawn
from roles.models import Assistant, Role
from roles.signals import role_withdrawn


@receiver(post_save, sender=User)
def create_options(instance: User, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        Options.objects.create(user=instance)


@receiver(post_save, sender=Assistant)
def create_store(instance: Assistant, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        Store.objects.create(assistant=instance)


@receiver(fact_withdrawn)
def keep_from_returning_through_promptx(store: Store, fact: Fact, **kwargs: Any) -> None:
    retract(store.pk, fact)


@receiver(role_withdrawn)
def seal_private_memories(role: Role, assistant: Assistant | None = None, **kwargs: Any) -> None:
    """Once the role is gone, nothing else would say that they were private."""
    if role.has_private_memory:
        holders = Assistant.objects.filter(
            Q(pk=assistant.pk) if assistant else Q(roles=role) | Q(adopted_roles=role)
        )
        Store.objects.filter(assistant__in=holders).exclude(
            sealed_role_ids__contains=[role.pk]
        ).update(
            sealed_role_ids=Func(F("sealed_role_ids"), Value(role.pk), function="array_append")
        )
