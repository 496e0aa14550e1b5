from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from core.errors import SetupError
from project.launcher import folders
from project.launcher.address import Address
from project.launcher.supervisor import PARTS, Supervisor


class Command(BaseCommand):
    help = "Start whatever is embedded, migrate, and run the web server and the worker."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")
        parser.add_argument("--only", choices=PARTS, help="needs DATABASE_URL and REDIS_URL")

    def handle(self, *args: Any, host: str, port: int, only: str | None, **options: Any) -> None:
        if only and settings.CONFIG.embeds_services:
            raise SetupError("--only needs DATABASE_URL and REDIS_URL, to meet the other servers.")
        with folders.claimed(settings.CONFIG) as config:
            Supervisor(config, Address(host, port), only).run()
