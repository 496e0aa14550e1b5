from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from core.models import User
from roles import actions, builtin


@receiver(post_save, sender=User)
def create_first_assistant(instance: User, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        actions.create_assistant(instance, "RoleCall", builtin.SPECIALISTS)
