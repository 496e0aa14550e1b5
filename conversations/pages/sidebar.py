from typing import Any

from core.models import User

CONVERSATIONS_PER_PAGE = 50


def sidebar_page(user: User, current: str | None, start: int = 0, count: int = 0) -> dict[str, Any]:
    listed = user.conversations.filter(message_count__gt=0, is_temporary=False, is_archived=False)
    count = max(count, CONVERSATIONS_PER_PAGE)
    found = list(listed.order_by("-is_pinned", "-updated_at", "pk")[start : start + count + 1])
    following = start + count if len(found) > count else None
    return {"conversations": found[:count], "following": following, "current": current}
