from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.validators import RegexValidator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from inference.endpoints import Endpoint
from inference.errors import ModelError
from inference.models import Provider
from inference.probing import probe


class ProviderForm(forms.ModelForm):
    api_key = forms.CharField(
        label=_("API key"),
        required=False,
        max_length=4000,
        validators=[RegexValidator(r"^[!-~]+\Z", _("A key has no spaces or accented letters."))],
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password", "class": "vTextField"}),
        help_text=_("Stored encrypted, and never shown again. Leave it empty to keep the old one."),
    )
    # Not the model's field, whose constraint would refuse to let one provider replace another.
    answers = forms.BooleanField(
        label=Provider.is_default.field.verbose_name,
        help_text=Provider.is_default.field.help_text,
        required=False,
    )

    class Meta:
        model = Provider
        fields = ["name", "base_url", "model", "api_key", "context_tokens", "answers"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["answers"] = self.instance.is_default

    def clean_base_url(self) -> str:
        return self.cleaned_data["base_url"].rstrip("/").removesuffix("/chat/completions")

    def clean_api_key(self) -> str:
        key = self.cleaned_data["api_key"]
        moved = self.cleaned_data.get("base_url") not in (None, self.instance.base_url)
        if moved and self.instance.encrypted_key and not key:
            # Otherwise the hidden key could be read by pointing it at one's own server.
            raise forms.ValidationError(_("Enter the key again for the new address."))
        return key


@admin.register(Provider)
class ProviderAdmin(admin.ModelAdmin):
    form = ProviderForm
    list_display = ["name", "model", "base_url", "has_key", "is_default"]
    actions = ["test_connection"]

    @admin.display(boolean=True, description=_("API key"))
    def has_key(self, provider: Provider) -> bool:
        return bool(provider.encrypted_key)

    def save_model(self, request: HttpRequest, obj: Provider, form: Any, change: bool) -> None:
        if key := form.cleaned_data["api_key"]:
            obj.api_key = key
        obj.is_default = form.cleaned_data["answers"]
        if obj.is_default:
            Provider.objects.update(is_default=False)
        obj.save()

    @admin.action(description=_("Test connection"), permissions=["change"])
    def test_connection(self, request: HttpRequest, providers: QuerySet[Provider]) -> None:
        for provider in providers:
            try:
                seconds = probe(Endpoint.of(provider))
            except ModelError as error:
                self.message_user(request, f"{provider}: {error}", messages.ERROR)
            else:
                report = _("%(provider)s answered in %(seconds).1f seconds.")
                self.message_user(request, report % {"provider": provider, "seconds": seconds})
