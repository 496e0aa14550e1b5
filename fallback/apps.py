from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FallbackConfig(AppConfig):
    name = "fallback"
    verbose_name = _("Fallback")
