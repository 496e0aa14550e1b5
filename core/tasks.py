import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import Task
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)

sender = ThreadPoolExecutor(1, thread_name_prefix="enqueue")


def enqueue(task: Task, *args: Any) -> None:
    """Never blocks or fails, so only for work that a periodic task would also pick up."""
    sender.submit(send, task, args)


def send(task: Task, args: tuple[Any, ...]) -> None:
    try:
        task.apply_async(args, retry=False)
    except OperationalError as error:
        logger.warning("Could not queue %s: %s", task.name, error)
