from celery.signals import task_prerun
from django.apps import AppConfig
from django.core.signals import request_started
from django.utils.translation import gettext_lazy as _

from core.caches import watcher


class CoreConfig(AppConfig):
    name = "core"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        # Only a process that serves or works lives long enough to need it.
        request_started.connect(watcher.start)
        task_prerun.connect(watcher.start)
