from copy import deepcopy
from typing import Any

from django.apps import AppConfig
from django.db import transaction
from django.db.models.signals import post_migrate, post_save
from django.dispatch import receiver

from core.models import User
from roles import actions
from roles.builtin.catalogue import CATALOGUE
from roles.builtin.definitions import FIRST_ASSISTANT
from roles.models import Role
from roles.signals import roster_changed


@receiver(post_save, sender=User)
def create_first_assistant(instance: User, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        actions.create_assistant(instance, "RoleCall", FIRST_ASSISTANT)


@receiver(post_migrate)
def stock_the_catalogue(app_config: AppConfig, plan: Any = (), **kwargs: Any) -> None:
    """Once, in a new database, so that what an admin deletes stays deleted."""
    is_new = any(migration.app_label == "roles" and migration.initial for migration, _ in plan)
    if app_config.name == "roles" and is_new:
        for definition in deepcopy(CATALOGUE):
            actions.save_role(Role(is_builtin=True, **definition))


@receiver(roster_changed)
def prepare_router(assistant_id: str, **kwargs: Any) -> None:
    from roles.choosing.routers import prepare_soon  # SciPy is heavy, and commands never choose.

    transaction.on_commit(lambda: prepare_soon(assistant_id))
