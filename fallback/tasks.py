from celery import shared_task
from django.utils import timezone

from fallback.models import Decision
from fallback.statistics import KEPT_FOR


@shared_task
def prune_decisions() -> None:
    Decision.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
