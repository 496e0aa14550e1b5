from typing import Any

from django.dispatch import receiver

from conversations.switching import return_to_default
from roles.models import Role
from roles.signals import role_withdrawn


@receiver(role_withdrawn)
def leave_withdrawn_role(role: Role, reason: str, **kwargs: Any) -> None:
    return_to_default(role, reason)
