from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.parsers import BaseParser

from core.errors import InvalidInputError
from core.imports import json_in


def parse_object(raw: str | bytes) -> dict[str, Any]:
    data = json_in(raw)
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
