from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.addresses import api_root
from core.errors import RoleCallError
from core.forms import KeyForm
from inference.asking import probe
from inference.endpoints import Endpoint
from inference.models import Provider


class ProviderForm(KeyForm):
    # Not the model's field, whose constraint would refuse to let one provider replace another.
    answers = forms.BooleanField(
        label=_("Answers by default"),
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
        return api_root(self.cleaned_data["base_url"])


@admin.register(Provider)
class ProviderAdmin(admin.ModelAdmin):
    form = ProviderForm
    list_display = ["name", "model", "base_url", "has_key", "is_default"]
    actions = ["test_connection"]

    @admin.display(boolean=True, description=_("API key"))
    def has_key(self, provider: Provider) -> bool:
        return bool(provider.encrypted_key)

    def save_model(self, request: HttpRequest, obj: Provider, form: Any, change: bool) -> None:
        obj.is_default = form.cleaned_data["answers"]
        if obj.is_default:
            Provider.objects.update(is_default=False)
        obj.save()

    @admin.action(description=_("Test connection"), permissions=["change"])
    def test_connection(self, request: HttpRequest, providers: QuerySet[Provider]) -> None:
        for provider in providers:
            try:
                seconds = probe(Endpoint.of(provider))
            except RoleCallError as error:
                self.message_user(request, f"{provider}: {error}", messages.ERROR)
            else:
                report = _("%(provider)s answered in %(seconds).1f seconds.")
                self.message_user(request, report % {"provider": provider, "seconds": seconds})
