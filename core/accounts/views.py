from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST
from knox.models import AuthToken

from core.access import user_of
from core.accounts import actions, links
from core.models import User


class FirstAdminForm(UserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": ""}


@sensitive_post_parameters()
@never_cache
def create_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if links.opens_first_admin(token):
        form = FirstAdminForm(request.POST or None)
        if not form.is_valid():
            return render(request, "account/first_admin.html", {"form": form})
        if actions.save_as_first_admin(user := form.save(commit=False)):
            login(request, user)
            return redirect("home")
    return render(request, "account/link_expired.html", status=404)


class ChoosePassword(PasswordResetConfirmView):
    template_name = "account/choose_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")


@login_required
@never_cache
def account(request: HttpRequest, new_token: str = "") -> HttpResponse:
    tokens = AuthToken.objects.filter(user=request.user).order_by("-created")
    return render(request, "account/account.html", {"tokens": tokens, "new_token": new_token})


@login_required
@require_POST
def create_token(request: HttpRequest) -> HttpResponse:
    return account(request, actions.issue_token(user_of(request)))


@login_required
@require_POST
def revoke_token(request: HttpRequest, key: str) -> HttpResponse:
    AuthToken.objects.filter(user=request.user, token_key=key).delete()
    return redirect("account")
