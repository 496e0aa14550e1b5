"""Build steps: compile the translations without gettext, and ship the pages inside `project`."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root).glob("project/locale/*/LC_MESSAGES/*.po"):
            with source.open("rb") as catalog, source.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read_po(catalog))
        if version != "editable":
            for folder in ("static", "templates"):
                build_data["force_include"][folder] = f"project/{folder}"
