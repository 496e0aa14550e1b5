from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from core.documents import download
from core.errors import RoleCallError
from roles.models import Assistant, Role, SharedRole
from roles.portability.transfer import export_role, import_roles


class CatalogueImportForm(forms.Form):
    file = forms.FileField(label=_("YAML, JSON or character card"))


class ImportForm(CatalogueImportForm):
    assistant = forms.ModelChoiceField(
        Assistant.objects.select_related("user"), label=_("Assistant")
    )


class TransferAdmin(admin.ModelAdmin):
    """Adds import and export to a list of roles."""

    change_list_template = "admin/roles/change_list.html"
    actions = ["export"]

    def get_urls(self) -> list[URLPattern]:
        return [path("import/", self.admin_site.admin_view(self.import_view)), *super().get_urls()]

    @admin.action(description=_("Export"), permissions=["view"])
    def export(self, request: HttpRequest, roles: QuerySet[Role]) -> HttpResponse:
        return download("roles", "yaml", "---\n".join(export_role(role, "yaml") for role in roles))

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form_class = CatalogueImportForm if self.model is SharedRole else ImportForm
        form = form_class(request.POST or None, request.FILES or None)
        if form.is_valid():
            try:
                self.report(request, form.cleaned_data)
                return redirect("../")
            except RoleCallError as error:
                form.add_error("file", str(error))
        context = self.admin_site.each_context(request) | {"form": form, "title": _("Import")}
        return render(request, "admin/roles/import.html", context)

    def report(self, request: HttpRequest, data: dict[str, Any]) -> None:
        imported = import_roles(data.get("assistant"), data["file"].read())
        self.message_user(
            request, " ".join([str(_("Imported:")), *(role.name for role in imported.roles)])
        )
        if unused := ", ".join(imported.unused_fields):
            self.message_user(request, " ".join([str(_("Not used:")), unused]), "warning")
