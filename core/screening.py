"""Keeps text that Postgres or UTF-8 cannot hold from becoming a server error.

Our own fields refuse it by name. This is for what Django and the admin read unchecked.
"""

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.views import error_response


class ScreeningMiddleware(MiddlewareMixin):
    """Keep it above whatever reads a cookie, the query or a form."""

    def process_request(self, request: HttpRequest) -> None:
        # Django would decode with any codec that the client names, and some yield surrogates.
        if request.encoding:
            request.encoding = "utf-8"
        request.COOKIES = {name: text for name, text in request.COOKIES.items() if "\0" not in text}

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DataError) and "NUL" in str(error):
            cause = _("Text cannot contain NUL characters.")
            return error_response(request, InvalidInputError(cause))
        if isinstance(error, ValueError) and has_impossible_selection(request):
            return error_response(request, InvalidInputError())
        return None


def has_impossible_selection(request: HttpRequest) -> bool:
    """The admin looks up the ticked rows' ids just as they were sent."""
    ticked = (
        request.POST.getlist(ACTION_CHECKBOX_NAME) if request.path.startswith("/admin/") else []
    )
    return not all(each.isascii() and each.isprintable() for each in ticked)
