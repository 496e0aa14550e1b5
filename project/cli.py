"""The `rolecall` command: Django's own, with the embedded services there when it needs them."""

import os
import sys
from contextlib import nullcontext
from importlib.metadata import version

from django.conf import settings
from django.core.management import execute_from_command_line

from core.errors import SetupError
from project.config import Config
from project.launcher import keys, services

# These need no database, or see to it themselves.
STANDALONE_COMMANDS = {"fetchmodels", "help", "makemessages", "serve"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
    # Our matrices are small, and BLAS's idle threads would spin on the other cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    command, *arguments = sys.argv[1:] or ["help"]
    if command in ("version", "--version"):
        return print(version("rolecall"))
    standalone = command in STANDALONE_COMMANDS or {"-h", "--help"} & {command, *arguments}
    try:
        keys.agree_on_secret_key(Config.read())
        config = settings.CONFIG
        with nullcontext() if standalone else services.borrowed(config):
            execute_from_command_line(["rolecall", *sys.argv[1:]])
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
