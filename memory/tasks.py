from celery import shared_task
from django.utils import timezone

from memory import fading


@shared_task
def fade_memories() -> None:
    fading.fade(timezone.now())
