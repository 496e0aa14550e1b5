"""PromptX links only: the admin never shows memories."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.addresses import validate_server_url
from core.admin import SuperuserAdmin
from core.forms import KeyForm
from memory.models import PromptXLink
from memory.models.promptx import location_of
from memory.promptx import health


class PromptXLinkForm(KeyForm):
    def clean_base_url(self) -> str:
        url = self.cleaned_data["base_url"]
        validate_server_url(url)
        if PromptXLink.objects.filter(location=location_of(url)).exclude(pk=self.instance.pk):
            raise forms.ValidationError(_("This server is linked to another assistant."))
        return url


@admin.register(PromptXLink)
class PromptXLinkAdmin(SuperuserAdmin):
    form = PromptXLinkForm
    fields = ["assistant", "base_url", "role", "api_key"]
    autocomplete_fields = ["assistant"]
    list_display = ["base_url", "assistant", "role", "is_up", "last_error"]
    list_select_related = ["assistant__user"]
    actions = ["test_connection"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # Another assistant would be told what this one has sent.
        return ["assistant"] if obj else []

    def save_model(self, request: HttpRequest, obj: PromptXLink, form: Any, change: bool) -> None:
        obj.save()
        self.test_connection(request, [obj])

    @admin.action(description=_("Test connection"), permissions=["change"])
    def test_connection(self, request: HttpRequest, links: Iterable[PromptXLink]) -> None:
        for link in links:
            if health.check(link):
                self.message_user(request, _("PromptX at %s is working.") % link)
            else:
                self.message_user(request, f"{link}: {link.last_error}", "error")
