from typing import Any

from django import forms
from django.contrib.auth.forms import UserCreationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.access import user_of
from core.accounts.confirming import check_confirmation
from core.models import User


class NewUserForm(UserCreationForm):
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": ""}


class DeletionForm(forms.Form):
    confirmation = forms.CharField(label=_("Type your user name to confirm"), strip=False)

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request
        if user_of(request).has_usable_password():
            field = self.fields["confirmation"]
            field.label = _("Type your password to confirm")
            field.widget = forms.PasswordInput({"autocomplete": "current-password"})

    def clean_confirmation(self) -> str:
        check_confirmation(self.request, typed := self.cleaned_data["confirmation"])
        return typed
