from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from core.accounts import actions, links
from core.migrating import migrate


class Command(BaseCommand):
    help = "Create a user. The last line printed is their API token."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--admin", action="store_true", help="with access to the admin")

    def handle(self, *args: Any, name: str, admin: bool, **options: Any) -> None:
        migrate()
        try:
            user = actions.create_user(name, admin=admin)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from error
        self.stdout.write(f"Created {name}. This one-time link lets them choose a password:")
        self.stdout.write(links.choose_password_link(user))
        self.stdout.write("Their API token, which cannot be shown again:")
        self.stdout.write(actions.issue_token(user))
