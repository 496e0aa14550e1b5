from collections.abc import Sequence

from django.db.models import Q

from conversations.attachments.errors import AttachmentNotFoundError
from conversations.models import Attachment, Conversation

MAX_ATTACHMENTS = 10


def attach(conversation: Conversation, attachment_ids: Sequence[str]) -> list[dict[str, object]]:
    """Return what the message keeps of them. Call it under the conversation's lock."""
    if not attachment_ids:
        return []
    is_free = Q(conversation=None) | Q(conversation=conversation)
    own = Attachment.objects.filter(is_free, user=conversation.user_id, pk__in=attachment_ids)
    own.update(conversation=conversation)
    found = {row["id"]: dict(row) for row in own.values("id", "name", "kind")}
    if missing := [pk for pk in attachment_ids if pk not in found]:
        raise AttachmentNotFoundError(id=missing[0])
    conversation.has_attachments = True
    conversation.save(update_fields=["has_attachments"])
    return [found[pk] for pk in dict.fromkeys(attachment_ids)]
