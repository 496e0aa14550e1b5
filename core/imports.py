"""Validates imported records, which come in too great numbers for DRF's serializers."""

import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any

from dateutil import parser
from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError, model_validator

from core.errors import InvalidInputError
from core.text import decode, storable

YEARS = range(1970, 2200)
DAY_OR_MONTH_FIRST = re.compile(r"\s*(\d\d?)[/.-](\d\d?)[/.-]\d+")


def read_time(value: Any) -> Any:
    if not isinstance(value, str) or value.replace(".", "", 1).isdigit():
        return value
    if not value.strip():
        return None
    if numbers := DAY_OR_MONTH_FIRST.match(value):
        first, second = map(int, numbers.groups())
        if first != second and max(first, second) <= 12:
            raise ValueError(_("“%s” could be two dates. Write the year first.") % value)
    try:
        return datetime.fromisoformat(value)
    except ValueError:
        pass
    try:
        return parser.parse(re.sub("[年月]", "-", value[:100]).replace("日", " "))
    except OverflowError as error:
        raise ValueError(error) from error


def check_time(time: datetime | None) -> datetime | None:
    if time and time.year not in YEARS:
        raise ValueError(_("The year %s is out of range.") % time.year)
    return time and time.replace(tzinfo=time.tzinfo or UTC)


def lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Time = Annotated[datetime | None, BeforeValidator(read_time), AfterValidator(check_time)]
Text = Annotated[
    str, BeforeValidator(lambda text: storable(text) if isinstance(text, str) else text)
]
AnyCase = BeforeValidator(lower_case)


def tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """Keys may be in any case, and a null is a field left out."""
    return {lower_case(key): value for key, value in fields.items() if value is not None}


class Record(BaseModel, coerce_numbers_to_str=True):
    @model_validator(mode="before")
    @classmethod
    def tidy(cls, data: Any) -> Any:
        return tidied(data) if isinstance(data, dict) else data


def describe(error: ValidationError) -> str:
    fault = error.errors(include_input=False)[0]
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "model_type":  # Pydantic's words would name our class.
        cause = _("This should be an object with named fields.")
    return storable(": ".join(filter(None, [".".join(map(str, fault["loc"])), cause])))


def text_in(content: bytes) -> str:
    if (text := decode(content)) is None:
        raise InvalidInputError(_("This is not a text file."))
    return text


def json_in(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise InvalidInputError(_("The JSON is nested too deeply.")) from None
    except ValueError as error:
        raise InvalidInputError(_("This is not valid JSON: %s") % error) from None
