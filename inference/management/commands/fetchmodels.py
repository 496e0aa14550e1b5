from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from inference.builtin import catalog
from inference.builtin.preparing import prepare
from inference.builtin.progress import Progress


class Command(BaseCommand):
    help = "Fetch and prepare the built-in models now, including one that could not be had before."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        is_standard = settings.BUILTIN_MODEL == "standard"
        writers = [catalog.STANDARD] if is_standard else [catalog.SMALL, catalog.SMALL_VISION]
        for model in (catalog.EMBEDDER, *writers):
            prepare(model, self.report)
            self.stdout.write(f"{model.name} is ready.")

    def report(self, progress: Progress) -> None:
        if not progress.is_downloading:
            self.stdout.write(progress.describe())
        elif self.stdout.isatty():
            self.stdout.write(f"{progress.describe()} {progress.percent}%", ending="\r")
