import json
from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.parsers import BaseParser

from core.errors import InvalidInputError


def parse_object(raw: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(raw)
    except RecursionError:
        raise InvalidInputError(_("The JSON is nested too deeply.")) from None
    except ValueError as error:
        raise InvalidInputError(_("This is not valid JSON: %s") % error) from None
    if not isinstance(data, dict):
        raise InvalidInputError(_("Send a JSON object."))
    return data


class JSONObjectParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        return parse_object(stream.read())
