import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import Task, shared_task
from django.utils import timezone
from kombu.exceptions import OperationalError

from core.jobs import running
from core.logs.request_ids import fresh_context
from core.models import Job

logger = logging.getLogger(__name__)

sender = ThreadPoolExecutor(1, thread_name_prefix="enqueue")


def enqueue(task: Task, *args: Any) -> None:
    """Never blocks or fails, so only for work that a periodic task would also pick up."""
    sender.submit(fresh_context().run, send, task, args)


def send(task: Task, args: tuple[Any, ...]) -> None:
    try:
        task.apply_async(args, retry=False)
    except OperationalError as error:
        logger.warning("Could not queue %s: %s", task.name, error)


@shared_task
def run_jobs(user_id: int) -> None:
    if job := running.claim(user_id):
        running.run(job)
        enqueue(run_jobs, user_id)


@shared_task
def resume_jobs() -> None:
    for user_id in running.waiting().values_list("user", flat=True).distinct():
        enqueue(run_jobs, user_id)
    old = Job.objects.filter(created_at__lt=timezone.now() - running.KEPT_FOR)
    old.exclude(state__in=Job.UNFINISHED).delete()
