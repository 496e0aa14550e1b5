from django.db.models import Q, QuerySet
from django.utils import translation

from core.access import get_or_raise
from core.models import User
from guides.errors import GuideNotFoundError, SessionNotFoundError
from guides.models import Guide, Session


def guides_of(user: User) -> QuerySet[Guide]:
    return Guide.objects.filter(Q(owner=user) | Q(owner=None))


def listed_for(user: User) -> QuerySet[Guide]:
    return guides_of(user).filter(language__in=["", translation.get_language()])


def get_guide(user: User, guide_id: str) -> Guide:
    return get_or_raise(guides_of(user), guide_id, GuideNotFoundError)


def sessions_of(user: User) -> QuerySet[Session]:
    return Session.objects.filter(user=user).defer("steps")


def get_session(user: User, session_id: str) -> Session:
    return get_or_raise(sessions_of(user), session_id, SessionNotFoundError)
