from typing import Any

from django import template

register = template.Library()


@register.filter
def version(message: dict[str, Any]) -> dict[str, Any]:
    """Which of its versions a message is, and the ids of those beside it."""
    ids = [None, *message["version_ids"], None]
    number = ids.index(message["id"])
    return {"number": number, "previous": ids[number - 1], "next": ids[number + 1]}
