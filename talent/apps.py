from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TalentConfig(AppConfig):
    name = "talent"
    verbose_name = _("Talent search")

    def ready(self) -> None:
        import_module("talent.receivers")
