from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GuidesConfig(AppConfig):
    name = "guides"
    verbose_name = _("Guided tasks")

    def ready(self) -> None:
        import_module("guides.receivers")
