from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError
from guides.models import Guide
from guides.writing.forms import GuideForm, ImportForm
from guides.writing.transfer import Imported, import_guide


@admin.register(Guide)
class SharedGuideAdmin(admin.ModelAdmin):
    """Users' own guides are private, so only the shared ones are here."""

    form = GuideForm
    fields = ["name", "description", "language", "steps"]
    list_display = ["name", "language", "updated_at"]
    list_filter = ["language"]
    search_fields = ["name", "description"]
    save_as = True
    change_list_template = "admin/roles/change_list.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Guide]:
        return super().get_queryset(request).filter(owner=None)

    def get_urls(self) -> list[URLPattern]:
        return [path("import/", self.admin_site.admin_view(self.import_view)), *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = ImportForm(request.POST or None, request.FILES or None)
        if form.is_valid():
            try:
                return self.show(request, import_guide(None, **form.cleaned_data))
            except RoleCallError as error:
                form.add_error(None, str(error))
        context = self.admin_site.each_context(request) | {"form": form, "title": _("Import")}
        return render(request, "admin/roles/import.html", context)

    def show(self, request: HttpRequest, imported: Imported) -> HttpResponse:
        self.message_user(request, " ".join([str(_("Imported:")), imported.guide.name]))
        if unused := ", ".join(imported.unused_fields):
            self.message_user(request, " ".join([str(_("Not used:")), unused]), "warning")
        return redirect("admin:guides_guide_change", imported.guide.pk)
