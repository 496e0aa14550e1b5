from importlib import import_module
from typing import Any

from celery import shared_task
from celery.signals import worker_ready

from core.tasks import sender
from inference.waiting import in_background
from roundtable.debating.minutes import Minutes, unattended

# Heavy, and every command imports the tasks.
SITTING = "roundtable.debating.sitting"


@shared_task
def run_roundtable(table_id: str) -> None:
    """Returns at once, with the roundtable running beside the worker's threads."""
    sitting = import_module(SITTING).Sitting
    if minutes := Minutes.claim(table_id):
        in_background(sitting(minutes).run())


@shared_task
def resume_roundtables() -> None:
    for table_id in unattended().values_list("pk", flat=True):
        run_roundtable(table_id)


@worker_ready.connect
def warm_up(**kwargs: Any) -> None:
    """So that the first roundtable does not wait a second or two for its imports."""
    sender.submit(import_module, SITTING)
