from celery.signals import before_task_publish, task_prerun
from django.apps import AppConfig
from django.core.signals import request_started
from django.utils.translation import gettext_lazy as _

from core.caches import watcher
from core.logs import request_ids


class CoreConfig(AppConfig):
    name = "core"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        # Only a process that serves or works lives long enough to need it.
        request_started.connect(watcher.start)
        task_prerun.connect(watcher.start)
        before_task_publish.connect(request_ids.stamp_task)
        task_prerun.connect(request_ids.adopt_from_task)
