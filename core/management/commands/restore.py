from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from core import caches
from core.backups import reading
from core.backups.restoring import holds_data, is_in_use, restore
from core.backups.saving import save_safeguard
from core.migrating import changing_schema, migrate, refuse_newer_data


class Command(BaseCommand):
    help = "Restore a backup into an empty instance."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="back up the data that is here, and replace it"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with reading.opened(file) as (archive, manifest), changing_schema():
            refuse_newer_data()
            if holds_data():
                self.make_way(replace)
            restore(archive, manifest)
        migrate(backs_up=False)
        caches.clear_everywhere()
        self.stdout.write(f"Restored the data of {manifest.created_at:%Y-%m-%d %H:%M} UTC.")

    def make_way(self, may_replace: bool) -> None:
        if not may_replace:
            raise CommandError(
                "This instance has data already. Restore into an empty one, or add --replace."
            )
        if is_in_use():
            raise CommandError("Stop RoleCall, and whatever else uses its database, first.")
        self.stdout.write(f"The data that was here is in {save_safeguard('restore')}.")
