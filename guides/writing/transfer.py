"""Exports a guide as YAML, and imports one from YAML, JSON or a list."""

import re
from dataclasses import asdict, dataclass
from pathlib import PurePath
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from core.api.validation import validated
from core.documents import from_text, to_yaml
from core.imports import text_in
from core.models import User
from core.text import storable
from guides.models import Guide
from guides.steps import MAX_TITLE, Step
from guides.writing.actions import add_guide
from guides.writing.errors import UnreadableGuideError
from guides.writing.items import labelled
from guides.writing.labels import GUIDE_FIELDS, STEP_FIELDS
from guides.writing.lists import read_outline
from guides.writing.markers import read_lines
from guides.writing.serializers import MAX_TEXT, GuideSerializer
from guides.writing.structures import Reader, guides_in, is_step

FENCED = re.compile(r"```\w*+\s*+\n(.*)\n```", re.DOTALL)
JSON_START = re.compile(r"""\{|\[\s*+["'{\[\]]""")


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


def read_guide(text: str) -> tuple[dict[str, Any], list[str]]:
    """The guide's fields, and the keys that were not used."""
    text = text.removeprefix("\ufeff")
    if fenced := FENCED.fullmatch(text.strip()):
        text = fenced[1]
    reader = Reader()
    if data := guide_data(text):
        try:
            return reader.guide(data), reader.unused
        except RecursionError:
            raise UnreadableGuideError(_("The file is nested too deeply.")) from None
    if outline := read_outline(text):
        return asdict(outline), []
    raise no_steps()


def guide_data(text: str) -> dict[Any, Any] | None:
    """None if the text is better read as a list, many of which happen to be valid YAML."""
    is_json = bool(JSON_START.match(text.lstrip()))
    try:
        data = from_text(text, UnreadableGuideError)
    except UnreadableGuideError:
        if is_json or is_meant_as_yaml(text):
            raise
        return None
    guides = guides_in(data)
    if len(guides) > 1:
        raise UnreadableGuideError(_("This holds several guides. Import them one at a time."))
    if guides:
        return guides[0]
    if isinstance(data, list) and (is_json or any(map(is_step, data))):
        return {"steps": data}
    if is_json or is_meant_as_yaml(text):
        raise no_steps()
    return None


def is_meant_as_yaml(text: str) -> bool:
    """Read as a list instead, a mistyped file would give steps that are nonsense."""
    lines = read_lines(text)
    keys = {labelled(line.text, STEP_FIELDS)[0] for line in lines if line.style == "bullet"}
    headings = {labelled(line.text, GUIDE_FIELDS)[0] for line in lines if not line.style}
    is_numbered = any(line.is_numbered and not line.indent for line in lines)
    has_keys = keys & {"description", "title", "number"} or {"name", "steps"} <= headings
    return bool(has_keys) and not is_numbered


def no_steps() -> UnreadableGuideError:
    return UnreadableGuideError(
        _("No steps were found. Give a numbered list, or YAML or JSON with a list called “steps”.")
    )
