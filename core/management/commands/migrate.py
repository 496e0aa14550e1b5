from typing import Any

from django.core.management.commands import migrate

from core.migrating import back_up_before_upgrade, changing_schema


class Command(migrate.Command):
    """Django's, with the safeguards that `serve` has."""

    def handle(self, *args: Any, **options: Any) -> None:
        with changing_schema():
            if not (options["plan"] or options["check_unapplied"]):
                back_up_before_upgrade()
            super().handle(*args, **options)
