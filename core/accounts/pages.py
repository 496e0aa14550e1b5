"""The Account page, and what its forms do."""

from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from core.access import user_of
from core.accounts import actions, deleting, oidc
from core.accounts.errors import LastAdminError
from core.accounts.forms import DeletionForm
from core.accounts.serializers import AccountSerializer, TokenSerializer
from core.api.validation import validated
from core.models import Token
from core.zones import zone_names


@login_required
@never_cache
def account(request: HttpRequest, new_token: str = "") -> HttpResponse:
    context = {
        "tokens": Token.objects.filter(user=request.user),
        "new_token": new_token,
        "zones": sorted(zone_names()),
        "provider_name": settings.OIDC and settings.OIDC.name,
        "is_connected": oidc.is_connected(user_of(request)),
    }
    return render(request, "account/account.html", context)


@login_required
@require_POST
def save_preferences(request: HttpRequest) -> HttpResponse:
    AccountSerializer().update(user_of(request), validated(AccountSerializer, request.POST.dict()))
    return redirect("account")


@login_required
@require_POST
def create_token(request: HttpRequest) -> HttpResponse:
    data = validated(TokenSerializer, request.POST.dict())
    return account(request, actions.issue_token(user_of(request), **data))


@login_required
@require_POST
def revoke_token(request: HttpRequest, key: str) -> HttpResponse:
    actions.revoke_token(user_of(request), key)
    return redirect("account")


@login_required
@sensitive_post_parameters()
@never_cache
def delete_account(request: HttpRequest) -> HttpResponse:
    if deleting.are_the_last_admins([user := user_of(request)]):
        raise LastAdminError
    form = DeletionForm(request, request.POST or None)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    deleting.delete_account(user)
    logout(request)
    return render(request, "account/deleted.html")
