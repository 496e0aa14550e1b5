from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "project"

    def ready(self) -> None:
        # Tasks bind to the Celery app only once it exists.
        import_module("project.celery")
