"""What the tools take: PromptX's shapes, with less required. The descriptions are for models."""

from typing import Annotated, Self

from django.utils.translation import gettext as _
from pydantic import Field, field_validator, model_validator

from core.imports import AnyCase, Record, Text
from memory.models import MAX_MEMORY_LENGTH
from memory.recall.modes import MODES

MAX_NAME_LENGTH = 200
MAX_ENGRAMS = 50
MAX_QUERY_LENGTH = 2000
MAX_RESULTS = 50

Name = Annotated[Text, Field(max_length=MAX_NAME_LENGTH)]
Content = Annotated[Text, Field(max_length=MAX_MEMORY_LENGTH)]


class Arguments(Record):
    role: Name = Field("", description="A role's id, slug or name, to use its private memory too.")
    assistant_id: Name = Field("", description="The user's first assistant if left out.")


class ActionArguments(Arguments):
    role: Name = Field(min_length=1, description="The role's id, slug or name.")


class Engram(Record):
    """PromptX's `schema` and `type` are accepted, but both are worked out from the content."""

    content: Content
    strength: float | None = Field(default=None, ge=0, le=1)


class RememberArguments(Arguments):
    content: Content = Field("", description="One statement, in the user's voice.")
    engrams: list[Engram] = Field([], max_length=MAX_ENGRAMS, description="Several at once.")

    @model_validator(mode="after")
    def says_something(self) -> Self:
        if not (self.content or self.engrams):
            raise ValueError(_("Give either content or engrams."))
        return self

    @property
    def statements(self) -> list[Engram]:
        return [Engram(content=self.content), *self.engrams] if self.content else self.engrams


class RecallArguments(Arguments):
    query: Annotated[Text, Field(max_length=MAX_QUERY_LENGTH)] | None = Field(
        None, description="A question or keywords. Null gives the most connected memories."
    )
    mode: Annotated[str, AnyCase] = Field(
        "balanced",
        description="How far to follow associations.",
        json_schema_extra={"enum": [*MODES]},
    )
    limit: int = Field(10, ge=1, le=MAX_RESULTS)

    @field_validator("mode")
    @classmethod
    def is_known(cls, mode: str) -> str:
        if mode not in MODES:
            raise ValueError(_("Choose one of: %s") % ", ".join(MODES))
        return mode
