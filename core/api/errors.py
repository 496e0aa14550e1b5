"""Gives every API error the one shape."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError as ModelValidationError
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from core.errors import InvalidInputError, NotAuthenticatedError, RoleCallError


def handle_exception(exception: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(exception, ModelValidationError):
        exception = exceptions.ValidationError(serializers.as_serializer_error(exception))
    if isinstance(exception, exceptions.ValidationError):
        exception = invalid_input(exception.detail)
    if isinstance(exception, RoleCallError):
        return Response(exception.as_dict(), exception.status)
    response = exception_handler(exception, context)
    if response is not None:
        detail = response.data["detail"]
        error = RoleCallError(detail)
        signed_out = response.status_code == NotAuthenticatedError.status
        error.error_type = NotAuthenticatedError.error_type if signed_out else detail.code.upper()
        response.data = error.as_dict()
    return response


def invalid_input(details: Any) -> InvalidInputError:
    return InvalidInputError(" ".join(describe(details)), fields=details)


def describe(details: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(details, dict):
        for field, inner in details.items():
            yield from describe(inner, path if field == "non_field_errors" else (*path, str(field)))
    elif isinstance(details, list):
        for inner in details:
            yield from describe(inner, path)
    else:
        yield f"{'.'.join(path)}: {details}" if path else str(details)
