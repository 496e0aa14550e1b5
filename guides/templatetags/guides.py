from django import template
from django.db.models import QuerySet

from core.models import User
from guides.access import sessions_of
from guides.models import Session

register = template.Library()

MAX_LISTED = 10


@register.simple_tag
def tasks_under_way(user: User) -> QuerySet[Session]:
    return (
        sessions_of(user)
        .filter(is_finished=False)
        .exclude(conversation__is_temporary=True)[:MAX_LISTED]
    )
