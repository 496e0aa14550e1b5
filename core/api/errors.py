"""Gives every API error the one shape."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError as ModelValidationError
from drf_spectacular.utils import extend_schema_field
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from core.errors import InvalidInputError, NotAuthenticatedError, RoleCallError
from core.text import storable


class ErrorSerializer(serializers.Serializer):
    error_type = serializers.CharField(help_text="A fixed name, such as `ROLE_NOT_FOUND`.")
    error_message = serializers.CharField(help_text="For people, in the user's language.")
    context = serializers.DictField()  # type: ignore[assignment]
    timestamp = serializers.DateTimeField()


@extend_schema_field(ErrorSerializer)
class StoredErrorField(serializers.JSONField):
    """The error that something failed with, or null."""

    def __init__(self) -> None:
        super().__init__(read_only=True, allow_null=True)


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
    details = made_storable(details)
    return InvalidInputError(" ".join(describe(details)), fields=details)


def made_storable(details: Any) -> Any:
    """A fault may quote the input, with characters that cannot be sent back."""
    if isinstance(details, dict):
        return {storable(str(field)): made_storable(inner) for field, inner in details.items()}
    if isinstance(details, list):
        return list(map(made_storable, details))
    return storable(str(details))


def describe(details: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(details, dict):
        for field, inner in details.items():
            yield from describe(inner, path if field == "non_field_errors" else (*path, str(field)))
    elif isinstance(details, list):
        for inner in details:
            yield from describe(inner, path)
    else:
        yield f"{'.'.join(path)}: {details}" if path else str(details)
