"""What a guide is made of."""

import re
from typing import Annotated, Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    field_validator,
    model_validator,
)

from core.imports import Record, Text, tidied
from guides.writing.durations import readable

MAX_STEPS = 200
MAX_LABEL = 80
MAX_DESCRIPTION, MAX_TITLE, MAX_DURATION = 4000, 200, 100
MAX_ITEMS, MAX_ITEM = 50, 1000
# The comma in "kettle (gooseneck, 1 l)" or "1,000 ml jug" does not end a tool.
TOOL = re.compile(r"(?:[(（][^()（）\n]*[)）]|(?<=\d),(?=\d)|[^,，、;；\n])++")


def up_to(limit: int) -> AfterValidator:
    def tidy(text: str) -> str:
        text = text.replace("\r\n", "\n").strip()
        if len(text) > limit:
            raise ValueError(_("This is longer than the limit of %s characters.") % limit)
        return text

    return AfterValidator(tidy)


def without_blanks(items: Any) -> Any:
    if isinstance(items, str):
        items = items.splitlines()
    if not isinstance(items, list | tuple):
        raise ValueError(_("This should be a text or a list of texts."))
    items = [item for item in items if item is not None and str(item).strip()]
    if len(items) > MAX_ITEMS:
        raise ValueError(_("This has more than the limit of %s items.") % MAX_ITEMS)
    return items


def split_tools(tools: Any) -> Any:
    return TOOL.findall(tools) if isinstance(tools, str) else tools


Items = Annotated[tuple[Annotated[Text, up_to(MAX_ITEM)], ...], BeforeValidator(without_blanks)]


class Step(Record):
    model_config = ConfigDict(frozen=True, extra="forbid")

    description: Annotated[Text, up_to(MAX_DESCRIPTION)]
    title: Annotated[Text, up_to(MAX_TITLE)] = ""
    tools: Annotated[Items, BeforeValidator(split_tools)] = ()
    visual_cues: Items = ()
    completion_indicators: Items = ()
    safety_notes: Items = ()
    duration: Annotated[Text, up_to(MAX_DURATION)] = ""

    @property
    def label(self) -> str:
        return self.title or Truncator(self.description).chars(MAX_LABEL)

    @model_validator(mode="before")
    @classmethod
    def find_description(cls, data: Any) -> Any:
        """A step may be a bare text, or a title alone."""
        if isinstance(data, str):
            data = {"description": data}
        if not isinstance(data, dict):
            return data
        fields = tidied(data)
        if not str(fields.get("description", "")).strip():
            fields["description"] = fields.pop("title", "")
        return fields

    @field_validator("description")
    @classmethod
    def require(cls, description: str) -> str:
        if not description:
            raise ValueError(_("Say what to do in this step."))
        return description

    @field_validator("duration")
    @classmethod
    def spell_out(cls, duration: str, info: ValidationInfo) -> str:
        return readable(duration, beside=info.data.get("description", ""))
