"""Error pages: HTML for people, the API's one shape for programs."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from core.errors import (
    ForbiddenError,
    InvalidInputError,
    NotFoundError,
    RoleCallError,
    in_openai_shape,
)


def error_response(request: HttpRequest, error: RoleCallError) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(error.as_dict(), status=error.status)
    if request.path.startswith("/v1/"):
        return JsonResponse(in_openai_shape(error.as_dict(), error.status), status=error.status)
    return HttpResponse(render_to_string("error.html", {"error": error}), status=error.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        cause = _("RoleCall does not answer to this host name. Set ROLECALL_URL to allow it.")
        return error_response(request, InvalidInputError(cause))
    return error_response(request, InvalidInputError())


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, ForbiddenError())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, NotFoundError())


def server_error(request: HttpRequest) -> HttpResponse:
    return error_response(request, RoleCallError())
