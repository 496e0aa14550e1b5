"""Objects are loaded through a query scoped to their user, so a stranger's is simply absent."""

from typing import TypeVar, cast

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from core.errors import NotFoundError
from core.models import User

M = TypeVar("M", bound=Model)


def user_of(request: HttpRequest) -> User:
    """For views that have already required a login."""
    return cast("User", request.user)


def get_or_raise(scoped: QuerySet[M], pk: str, error: type[NotFoundError]) -> M:
    try:
        return scoped.get(pk=pk)
    except ObjectDoesNotExist:
        raise error(id=pk) from None
