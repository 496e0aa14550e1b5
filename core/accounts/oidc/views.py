from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.module_loading import import_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from core.access import user_of
from core.accounts import oidc
from core.accounts.oidc.adapter import fail
from core.errors import NotFoundError

ALLAUTH_VIEWS = "allauth.socialaccount.providers.openid_connect.views"


@require_POST
@never_cache
def start(request: HttpRequest, provider_id: str) -> HttpResponse:
    """Leaves by way of a page, since `form-action` forbids a form's redirect to another site.

    Allowing the provider's address would not do: it may redirect again, to anywhere.
    """
    address = delegate("login", request, provider_id)["Location"]
    return render(request, "socialaccount/leaving.html", {"address": address})


@require_GET
@never_cache
def finish(request: HttpRequest, provider_id: str) -> HttpResponse:
    return delegate("callback", request, provider_id)


@login_required
@require_POST
def disconnect(request: HttpRequest) -> HttpResponse:
    oidc.disconnect(user_of(request))
    return redirect("account")


def delegate(view: str, request: HttpRequest, provider_id: str) -> HttpResponse:
    if not settings.OIDC:
        raise NotFoundError
    try:
        return import_string(f"{ALLAUTH_VIEWS}.{view}")(request, provider_id)
    except KeyError as missing:  # From the provider's answer, which allauth takes on trust.
        fail(missing)
