from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from guides.builtin import add_builtin_guides


@receiver(post_migrate)
def stock_the_guides(app_config: AppConfig, plan: Any = (), **kwargs: Any) -> None:
    """Once, when their table is new, so that what an admin deletes stays deleted."""
    is_new = any(migration.app_label == "guides" and migration.initial for migration, _ in plan)
    if app_config.name == "guides" and is_new:
        add_builtin_guides()
