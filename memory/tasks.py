from celery import shared_task
from django.utils import timezone

from core.tasks import enqueue
from memory import fading
from memory.promptx import sending


@shared_task
def fade_memories() -> None:
    fading.fade(timezone.now())


@shared_task
def visit_promptx_links() -> None:
    for link_id in sending.due().values_list("pk", flat=True):
        enqueue(visit_promptx_link, link_id)


@shared_task
def visit_promptx_link(link_id: int) -> None:
    sending.visit(link_id)
