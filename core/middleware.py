from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from core.accounts.preferences import ZONE_COOKIE, activate_for, note_browser_zone
from core.errors import RoleCallError
from core.models import User
from core.views import error_response

View = Callable[[HttpRequest], HttpResponseBase]


def release_database(get_response: View) -> View:
    """Django keeps a request's connection until its last byte, and a stream can last minutes.

    Keep it last. Being synchronous, it makes the stock middleware above it run on one thread,
    where each would otherwise change threads twice.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.streaming and not connection.in_atomic_block:
            connection.close()
        return response

    return middleware


def apply_preferences(get_response: View) -> View:
    """For a browser. A token's user is not known until its view has authenticated it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        timezone.deactivate()
        if isinstance(request.user, User):
            note_browser_zone(request.user, request.COOKIES.get(ZONE_COOKIE, ""))
            activate_for(request.user)
        return get_response(request)

    return middleware


class ErrorPageMiddleware(MiddlewareMixin):
    """Lets pages raise the same errors as the API does."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error_response(request, error) if isinstance(error, RoleCallError) else None
