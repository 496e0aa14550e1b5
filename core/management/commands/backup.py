from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from core.backups.restoring import holds_data
from core.backups.saving import save_backup
from core.migrating import changing_schema, refuse_newer_data


class Command(BaseCommand):
    help = "Write all the data, with the uploads, to one file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with changing_schema():
            # A wrong ROLECALL_DATA_DIR must not replace last night's backup with an empty one.
            if not holds_data() and file.exists():
                raise CommandError(f"This instance has no data, so {file} is left as it is.")
            refuse_newer_data()
            save_backup(file)
        self.stdout.write(f"Wrote {file}. It holds everyone's data and the keys: keep it private.")
