from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from project.launcher.address import Address
from project.launcher.supervisor import Supervisor


class Command(BaseCommand):
    help = "Start whatever is embedded, migrate, and run the web server and the worker."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        Supervisor(settings.CONFIG, Address(host, port)).run()
