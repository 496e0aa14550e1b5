"""Makes much out of a little that was stored for real. This runs with an instance's database."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import F, QuerySet

from conversations.models import Conversation, Event, Message, Transition
from conversations.models.search import Filing, SearchEntry
from core.models import User
from guides.models import Guide
from guides.models import Session as Task
from memory.models import Memory, Passage, Store
from roundtable.models import Roundtable, Seat, Turn

# The same in every table, so that the copies refer to each other as their originals do.
NEW_ID = "split_part({0}, '_', 1) || '_' || left(md5({0} || copy), 24)"
TIMES, EARLIER = ("created_at", "updated_at"), "{0} - copy * spacing"
SPACING = timedelta(hours=6)


@transaction.atomic
def multiply(username: str, conversations: int, memories: int, others: int) -> None:
    """Leave the user with so many times what they have."""
    user = User.objects.get(username=username)
    chat, message = "conversation_id", "message_id"
    unpruned = Event.objects.exclude(type__in=Event.PARTIAL_TYPES)
    for rows, ids in [
        (unpruned.filter(conversation__user=user), [chat, message]),
        (Transition.objects.filter(conversation__user=user), [chat]),
        (Filing.objects.filter(conversation__user=user), [chat]),
        (SearchEntry.objects.filter(user=user), [message]),
        (Passage.objects.filter(assistant__user=user, memory=None), [chat, message]),
        (Message.objects.filter(conversation__user=user), ["id", chat, "in_reply_to_id"]),
        (Conversation.objects.filter(user=user), ["id"]),
    ]:
        copy(rows, ids, conversations - 1)
    copy(Passage.objects.filter(assistant__user=user, message=None), ["memory_id"], memories - 1)
    copy(Memory.objects.filter(assistant__user=user), ["id"], memories - 1)
    copy(Turn.objects.filter(table__user=user), ["table_id", "seat_id"], others - 1)
    copy(Seat.objects.filter(table__user=user), ["id", "table_id"], others - 1)
    copy(Roundtable.objects.filter(user=user), ["id"], others - 1)
    copy(Guide.objects.filter(owner=user), ["id"], others - 1)
    copy(Task.objects.filter(user=user), ["id"], others - 1)
    Store.objects.filter(assistant__user=user).update(additions=F("additions") + 1)


def copy(rows: QuerySet[Any], ids: Sequence[str], times: int, spacing: timedelta = SPACING) -> None:
    """Each copy is older than the one before."""
    meta = rows.model._meta
    columns = [field.column for field in meta.concrete_fields if field != meta.auto_field]
    names = ", ".join(map(connection.ops.quote_name, columns))
    changes = dict.fromkeys(ids, NEW_ID) | dict.fromkeys(TIMES, EARLIER)
    values = ", ".join(changes.get(each, '"{0}"').format(each) for each in columns)
    originals, parameters = rows.order_by().query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {meta.db_table} ({names}) SELECT {values} "
            f"FROM generate_series(1, %s) copy, CAST(%s AS interval) spacing, "
            f"({originals}) original",
            [times, str(spacing), *parameters],
        )
