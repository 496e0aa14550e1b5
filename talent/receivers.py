from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from conversations.models import Conversation
from talent.models import Session


@receiver(post_delete, sender=Conversation)
def clear_search(instance: Conversation, **kwargs: Any) -> None:
    Session.objects.filter(user=instance.user_id, key=instance.pk).delete()
