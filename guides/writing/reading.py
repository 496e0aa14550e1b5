"""Tells YAML and JSON from a list, and reads each as a guide."""

import re
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from core.documents import from_text
from guides.writing.errors import UnreadableGuideError
from guides.writing.items import labelled
from guides.writing.labels import GUIDE_FIELDS, STEP_FIELDS
from guides.writing.lists import read_outline
from guides.writing.markers import read_lines
from guides.writing.structures import Reader, guides_in, is_step

MAX_LINES = 20_000
FENCE = re.compile(r"^```(?:json|ya?ml|markdown|md|text)?[ \r]*$", re.I | re.M)
JSON_START = re.compile(r"""\{|\[\s*+["'{\[\]]""")
# What leads up to a value. Text from a web page has spaces there that YAML does not know.
LEAD = re.compile(r"^[ \xa0-]*+(?:\w++:\xa0)?", re.M)
TABS = re.compile(r"^\t+", re.M)
NUMBER_SIGN = re.compile(r" #\d")


def read_guide(text: str) -> tuple[dict[str, Any], list[str]]:
    """The guide's fields, and the keys that were not used."""
    if len(text.splitlines()) > MAX_LINES:
        raise UnreadableGuideError(_("This has more than the limit of %s lines.") % MAX_LINES)
    text = unfenced(text.removeprefix("\ufeff"))
    reader = Reader()
    if data := guide_data(text):
        try:
            return reader.guide(data), reader.unused
        except RecursionError:
            raise UnreadableGuideError(_("The file is nested too deeply.")) from None
    if outline := read_outline(text):
        return asdict(outline), []
    raise no_steps()


def unfenced(text: str) -> str:
    """A chat assistant puts the file in a code block, with a sentence before or after it."""
    parts = FENCE.split(text)
    return parts[1] if len(parts) == 3 and not read_outline(parts[0] + parts[2]) else text


def with_plain_spaces(text: str) -> str:
    text = TABS.sub(lambda tabs: "  " * len(tabs[0]), text)
    return LEAD.sub(lambda lead: lead[0].replace("\xa0", " "), text)


def guide_data(text: str) -> dict[Any, Any] | None:
    """None if the text is better read as a list, many of which happen to be valid YAML."""
    is_json = bool(JSON_START.match(text.lstrip()))
    try:
        data = from_text(text if is_json else with_plain_spaces(text), UnreadableGuideError)
    except UnreadableGuideError:
        if is_json or is_meant_as_yaml(text):
            raise
        return None
    # Under a plain "Steps:", YAML would take "a #2 filter" for the start of a comment.
    if (
        NUMBER_SIGN.search(text)
        and not is_json
        and not is_meant_as_yaml(text)
        and read_outline(text)
    ):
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
