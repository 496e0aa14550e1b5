"""The rules for a guide's steps as a whole, the same in the API, the admin and an import."""

from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from core.imports import describe
from guides.steps import MAX_STEPS, Step

MAX_CHARACTERS = 200_000


def clean_steps(entries: Any) -> list[dict[str, Any]]:
    """The steps as they are stored."""
    if not (entries and isinstance(entries, list)):
        raise ValidationError(_("A guide needs a list of at least one step."))
    if len(entries) > MAX_STEPS:
        raise ValidationError(_("A guide can have at most %s steps.") % MAX_STEPS)
    steps = [step.model_dump(mode="json") for step in make_steps(entries)]
    if sum(len("".join(value)) for step in steps for value in step.values()) > MAX_CHARACTERS:
        raise ValidationError(
            _("The steps can hold at most %s characters in all.") % MAX_CHARACTERS
        )
    return steps


def make_steps(entries: list[Any]) -> list[Step]:
    steps = []
    for number, entry in enumerate(entries, 1):
        try:
            steps.append(Step.model_validate(entry))
        except pydantic.ValidationError as error:
            fault = {"number": number, "cause": describe(error)}
            raise ValidationError(_("Step %(number)s, %(cause)s") % fault) from None
    return steps
