from collections.abc import Iterator
from contextlib import suppress

from django.utils.text import get_valid_filename

from conversations.library.exporting import as_data
from conversations.models import Attachment, Transition
from conversations.models.usage import DailyUse, Quota
from core.archives import ROWS_AT_ONCE, Entry, document, listing
from core.models import User


def entries(user: User) -> Iterator[Entry]:
    for conversation in user.conversations.iterator(ROWS_AT_ONCE):
        yield document(f"conversations/{conversation.pk}.json", as_data(conversation))
    transitions = Transition.objects.filter(conversation__user=user).values(
        "conversation_id", "from_role_id", "to_role_id", "reason", "created_at"
    )
    yield listing("transitions.json", transitions)
    yield listing("account/usage.json", DailyUse.objects.filter(user=user).order_by("day").values())
    yield listing("account/quota.json", Quota.objects.filter(user=user).values())
    attachments = user.attachments.values("id", "conversation_id", "name", "size", "created_at")
    yield listing("attachments.json", attachments)
    for attachment in user.attachments.defer("text").iterator(ROWS_AT_ONCE):
        yield from file_of(attachment)


def file_of(attachment: Attachment) -> Iterator[Entry]:
    name = get_valid_filename(f"{attachment.pk}-{attachment.name}")
    # It may have been deleted since it was listed.
    with suppress(FileNotFoundError), attachment.file.open("rb") as file:
        yield Entry(f"attachments/{name}", file.chunks())
