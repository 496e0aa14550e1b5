import asyncio
from importlib import import_module
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from core.accounts.credentials import Credentials, is_own_origin
from core.db import in_thread
from core.errors import ForbiddenError, NotAuthenticatedError, RoleCallError


@csrf_exempt
async def endpoint(request: HttpRequest) -> HttpResponse:
    """A view, so that the host check and the body limit apply as they do everywhere else."""
    # Never the cookie, which is why there is no request to forge.
    token = Credentials.from_headers(request.headers).token
    try:
        user = await in_thread(Credentials(token=token).user)
    except NotAuthenticatedError:
        error = NotAuthenticatedError(_("Send an API token as “Authorization: Bearer …”."))
        return refusal(error, headers={"WWW-Authenticate": "Bearer"})
    if not is_own_origin(request.headers):
        return refusal(ForbiddenError(_("Pages of other sites cannot use this address.")))
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    # The SDK is heavy, and most servers never see an MCP client.
    server = await asyncio.to_thread(import_module, "memory.mcp.server")
    return await server.respond(request, user)


def refusal(error: RoleCallError, **options: Any) -> JsonResponse:
    return JsonResponse(error.as_dict(), status=error.status, **options)
