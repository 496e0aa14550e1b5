"""Exports a guide as YAML, and imports one from YAML, JSON or a list."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from core.api.validation import validated
from core.documents import to_yaml
from core.imports import text_in
from core.models import User
from core.text import storable
from guides.models import Guide
from guides.steps import MAX_TITLE, Step
from guides.writing.actions import add_guide
from guides.writing.errors import UnreadableGuideError
from guides.writing.reading import read_guide
from guides.writing.serializers import MAX_TEXT, GuideSerializer


@dataclass(frozen=True)
class Imported:
    guide: Guide
    unused_fields: list[str]


def export_guide(guide: Guide) -> str:
    steps = [
        {field: step[field] for field in ("title", *Step.model_fields) if step.get(field)}
        for step in guide.steps
    ]
    fields = {"name": guide.name, "description": guide.description, "steps": steps}
    return to_yaml({field: value for field, value in fields.items() if value})


def import_guide(
    owner: User | None, file: UploadedFile | None = None, text: str = "", name: str = ""
) -> Imported:
    """Without a name of its own or given, it is called after the file, or its first step."""
    if file:
        if (file.size or 0) > MAX_TEXT:
            raise UnreadableGuideError(_("This is too much text for a guide: the limit is 1 MB."))
        text = text_in(file.read())
    fields, unused = read_guide(text)
    fields["name"] = name or fields.get("name") or default_name(file, fields["steps"])
    guide = add_guide(owner, validated(GuideSerializer, fields))
    return Imported(guide, list(dict.fromkeys(map(storable, unused))))


def default_name(file: UploadedFile | None, steps: list[Any]) -> str:
    first = steps[0] if steps else ""
    words = first.get("title") or first.get("description") if isinstance(first, dict) else first
    name = PurePath(file.name or "").stem if file else words
    return Truncator(name or _("New guide")).chars(MAX_TITLE // 4)
