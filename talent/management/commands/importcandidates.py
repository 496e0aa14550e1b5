import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from core.errors import RoleCallError
from core.jobs import running
from core.migrating import migrate
from core.models import Job, User
from talent.access import get_pool
from talent.importing.job import create_job

POLL_SECONDS = 0.2


class Command(BaseCommand):
    help = "Import candidates from spreadsheets and résumés."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--user", required=True, metavar="NAME")
        parser.add_argument("--pool", metavar="ID", help="by default, the user's personal pool")

    def handle(self, *args: Any, files: list[Path], user: str, pool: str, **options: Any) -> None:
        migrate()
        if not (importer := User.objects.filter(username__iexact=user).first()):
            raise CommandError(f"There is no user called {user}.")
        failed = 0
        for path in files:
            try:
                with path.open("rb") as file:
                    job = create_job(importer, get_pool(importer, pool), File(file), {})
            except RoleCallError as error:
                raise CommandError(error) from error
            except OSError as error:
                fault = error.strerror
            else:
                see_through(job, path.name)
                fault = job.error and job.error["error_message"]
            if fault:
                failed += 1
                self.stderr.write(f"{path}: {fault}")
            else:
                self.report(path, job.result)
        if failed:
            raise CommandError(f"{failed} of {len(files)} files could not be imported.")

    def report(self, path: Path, result: dict[str, Any]) -> None:
        counts = "{created} created, {updated} updated, {rejected_count} rejected"
        self.stdout.write(f"{path}: {counts.format(**result)}")
        for rejected in result["rejected"]:
            self.stdout.write("  Row {row}: {reason}".format(**rejected))
        for ignored in result["ignored_reasons"]:
            self.stdout.write("  {column}: {reason}".format(**ignored))
        if result["redacted"]:
            self.stdout.write("  Protected details removed from {redacted} texts.".format(**result))


def see_through(job: Job, name: str) -> None:
    """Runs the job here, unless a server's worker has taken it."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(escape(name), total=None)
        while job.state in Job.UNFINISHED:
            if claimed := running.claim(job.user_id):
                running.run(
                    claimed, lambda at: progress.update(bar, completed=at.done, total=at.total)
                )
            else:
                time.sleep(POLL_SECONDS)
            job.refresh_from_db()
            progress.update(bar, completed=job.done, total=job.total or None)
