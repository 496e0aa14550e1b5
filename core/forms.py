from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from core.encryption import encrypt


class KeyForm(forms.ModelForm):
    """For a model with an `encrypted_key` that is sent to an address."""

    address_field = "base_url"

    api_key = forms.CharField(
        label=_("API key"),
        required=False,
        max_length=4000,
        validators=[RegexValidator(r"^[!-~]+\Z", _("A key has no spaces or accented letters."))],
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password", "class": "vTextField"}),
        help_text=_("Stored encrypted, and never shown again. Leave it empty to keep the old one."),
    )

    def clean(self) -> dict[str, Any]:
        old_address = getattr(self.instance, self.address_field)
        has_moved = self.cleaned_data.get(self.address_field, old_address) != old_address
        if key := self.cleaned_data.get("api_key"):
            self.instance.encrypted_key = encrypt(key)
        elif has_moved and self.instance.encrypted_key:
            # Otherwise the hidden key could be read by pointing it at one's own server.
            self.add_error("api_key", _("Enter the key again for the new address."))
        return super().clean() or {}
