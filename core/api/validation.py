from typing import Any

from rest_framework.serializers import Serializer

from core.api.errors import invalid_input


def validated(serializer_class: type[Serializer], data: Any, **context: Any) -> dict[str, Any]:
    serializer = serializer_class(data=data, context=context)
    if not serializer.is_valid():
        raise invalid_input(serializer.errors)
    return serializer.validated_data
