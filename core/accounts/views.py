"""The ways in: signing in, and the links that make an account or give it a password."""

from typing import Any

from allauth.account.views import LoginView
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from core.accounts import actions, invitations, links
from core.accounts.forms import NewUserForm


class SignIn(LoginView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        provider_name = settings.OIDC and settings.OIDC.name
        return super().get_context_data(**kwargs) | {"provider_name": provider_name}


@sensitive_post_parameters()
@never_cache
def create_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if links.opens_first_admin(token):
        form = NewUserForm(request.POST or None)
        if not form.is_valid():
            return render(request, "account/first_admin.html", {"form": form})
        if actions.save_as_first_admin(user := form.save(commit=False)):
            login(request, user)
            return redirect("home")
    return render(request, "account/link_expired.html", status=404)


@sensitive_post_parameters()
@never_cache
def join(request: HttpRequest, key: str) -> HttpResponse:
    if not invitations.opened_by(key).exists():
        return render(request, "account/link_expired.html", status=404)
    form = NewUserForm(request.POST or None)
    if not form.is_valid():
        return render(request, "account/join.html", {"form": form})
    chosen = form.cleaned_data
    login(request, invitations.accept(key, chosen["username"], chosen["password1"]))
    return redirect("home")


class ChoosePassword(PasswordResetConfirmView):
    template_name = "account/choose_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")
