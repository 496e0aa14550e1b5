from typing import Any

from django.core.paginator import Paginator

from core.models import User

CONVERSATIONS_PER_PAGE = 50


def sidebar_page(user: User, current: str | None, number: str | None = None) -> dict[str, Any]:
    used = user.conversations.filter(message_count__gt=0, is_temporary=False)
    return {"page": Paginator(used, CONVERSATIONS_PER_PAGE).get_page(number), "current": current}
