from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from conversations.models import Conversation
from core.models import User
from talent.erasing import delete_pool
from talent.models import Pool, Session


@receiver(post_delete, sender=Conversation)
def clear_search(instance: Conversation, origin: object, **kwargs: Any) -> None:
    """Afterwards, since a search takes the session's lock before the conversation's."""
    # An account takes all its searches with it, which spares a query for each conversation.
    if getattr(origin, "model", None) is not User:
        transaction.on_commit(Session.objects.filter(user=instance.user_id, key=instance.pk).delete)


@receiver(pre_delete, sender=User)
def delete_pools(instance: User, **kwargs: Any) -> None:
    """A plain cascade would leave their candidates in the members' chats."""
    for pool in Pool.objects.filter(owner=instance):
        delete_pool(pool)
