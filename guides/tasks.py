from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from guides.models import Session

IDLE_LIMIT = timedelta(days=90)


@shared_task
def delete_idle_sessions() -> None:
    Session.objects.filter(updated_at__lt=timezone.now() - IDLE_LIMIT).delete()
