from importlib import import_module

from django.apps import AppConfig


class RoundtableConfig(AppConfig):
    name = "roundtable"

    def ready(self) -> None:
        import_module("roundtable.erasing")
