from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from core.access import user_of
from core.accounts import invitations
from core.accounts.deleting import are_the_last_admins, delete_account
from core.accounts.errors import LastAdminError
from core.models import Invitation, User

# Users manage their own connections, and RoleCall sends no email.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])


class SuperuserAdmin(admin.ModelAdmin):
    """Whoever sets a command or an address acts as the server, so only superusers may."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return user_of(request).is_superuser

    has_view_permission = has_add_permission = has_delete_permission = has_change_permission


class PrivateDeletionMixin:
    """Confirms a deletion without listing the conversations and memories that hang off it."""

    deletion_warning: Any

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        return [f"{obj}: {self.deletion_warning}" for obj in objs], {}, set(), []


@admin.register(User)
class UserAdmin(PrivateDeletionMixin, auth_admin.UserAdmin):
    deletion_warning = _("All their conversations, memories and roles go too.")
    list_display = ["username", "is_active", "is_superuser", "last_login"]

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        if are_the_last_admins(objs):
            return [], {}, set(), [str(LastAdminError())]
        return super().get_deleted_objects(objs, request)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)


class InvitationForm(forms.ModelForm):
    days = forms.IntegerField(
        label=_("Days until it expires"),
        min_value=1,
        max_value=invitations.MAX_DAYS,
        initial=invitations.DEFAULT_DAYS,
    )

    class Meta:
        fields = ["note"]


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin):
    """Deleting one revokes it."""

    form = InvitationForm
    list_display = ["id", "note", "created_by", "expires_at"]

    def get_fields(self, request: HttpRequest, obj: Invitation | None = None) -> list[Any]:
        return ["note", "created_by", "expires_at"] if obj else ["note", "days"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.created_by = user_of(request)
        link = invitations.link_for(request, invitations.issue(obj, form.cleaned_data["days"]))
        advice = _("Copy this link now, and send it. It works once, and cannot be shown again.")
        self.message_user(request, format_html("{} <code>{}</code>", advice, link))
