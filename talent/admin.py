"""Pools only: the admin never shows candidates."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.admin import PrivateDeletionMixin
from talent.erasing import delete_pool
from talent.models import Pool


@admin.register(Pool)
class PoolAdmin(PrivateDeletionMixin, admin.ModelAdmin):
    deletion_warning = _("Its candidates, shortlists and searches go too.")
    fields = ["name", "owner", "members", "created_at"]
    list_display = ["name", "owner", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__username"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Who sees a pool's candidates is for its owner to say."""
        return False

    has_add_permission = has_change_permission

    def delete_model(self, request: HttpRequest, obj: Pool) -> None:
        delete_pool(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Pool]) -> None:
        for pool in queryset:
            delete_pool(pool)
