import os
import warnings
from typing import Any

from celery import Celery
from celery.exceptions import SecurityWarning
from celery.signals import worker_ready

from core import collecting

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")

# It concerns pickled tasks, which we refuse, and would greet everyone who runs as root.
warnings.filterwarnings("ignore", "You're running the worker with superuser", SecurityWarning)

app = Celery("rolecall")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@worker_ready.connect
def settle(**kwargs: Any) -> None:
    collecting.settle()
