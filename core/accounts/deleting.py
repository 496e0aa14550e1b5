"""Deletes an account with all that it owns, including what no foreign key leads to."""

from collections.abc import Iterable
from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import IntegrityError, OperationalError, transaction
from django.db.models import CharField, ForeignObjectRel
from django.db.models.functions import Cast

from core import caches
from core.accounts.errors import LastAdminError
from core.jobs import running
from core.models import User

RETRIES = 3


def are_the_last_admins(users: Iterable[User]) -> bool:
    admins = set(User.objects.filter(is_superuser=True, is_staff=True, is_active=True))
    return bool(admins) and admins <= set(users)


def delete_account(user: User) -> None:
    """Running turns and roundtables end by themselves, on finding nothing to write to."""
    shut_out(user)
    running.stop(user.jobs.all())
    erase_despite_writers(user.pk)
    transaction.on_commit(caches.clear_everywhere)


@transaction.atomic
def shut_out(user: User) -> None:
    # Otherwise the last two admins could both go, each counting on the other.
    list(User.objects.filter(is_superuser=True).order_by("pk").select_for_update(no_key=True))
    if are_the_last_admins([user]):
        raise LastAdminError
    # Saved, since that is what closes their sockets.
    for current in User.objects.filter(pk=user.pk).select_for_update(no_key=True):
        current.is_active = False
        current.save(update_fields=["is_active"])


def erase_despite_writers(user_id: int) -> None:
    """Work that was under way may add a row that the cascade has missed, or deadlock with it."""
    for _attempt in range(RETRIES):
        with suppress(IntegrityError, OperationalError):
            return erase(user_id)
    return erase(user_id)


@transaction.atomic
def erase(user_id: int) -> None:
    lock_belongings(user_id)
    logged = log_entries_with_objects()
    User.objects.filter(pk=user_id).delete()
    LogEntry.objects.filter(pk__in=logged - log_entries_with_objects()).delete()
    Session.objects.filter(pk__in=session_keys_of(user_id)).delete()


def lock_belongings(user_id: int) -> None:
    """Whatever writes to a conversation, a task or a roundtable holds its row."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.one_to_many:
            owned = relation.field.model._base_manager.filter(**{relation.field.name: user_id})
            list(owned.select_for_update(no_key=True).values("pk"))


def log_entries_with_objects() -> set[int]:
    """The admin's log names the objects that were changed, but has no foreign key to them."""
    found: set[int] = set()
    for kind in ContentType.objects.filter(pk__in=LogEntry.objects.values("content_type")):
        if model := kind.model_class():
            ids = model._base_manager.values_list(Cast("pk", CharField()))
            entries = LogEntry.objects.filter(content_type=kind, object_id__in=ids)
            found.update(entries.values_list("pk", flat=True))
    return found


def session_keys_of(user_id: int) -> list[str]:
    sessions = Session.objects.iterator()
    return [each.pk for each in sessions if each.get_decoded().get(SESSION_KEY) == str(user_id)]
