"""What a user teaches their own router by saying "wrong role"."""

from django.db import transaction

from inference.embeddings import ends
from roles import rules
from roles.models import Assistant, Lesson, Role
from roles.signals import roster_changed

LESSONS_KEPT = 200
MAX_LESSON_LENGTH = 1000


@transaction.atomic
def teach(assistant: Assistant, role: Role, text: str, source: str) -> None:
    text = ends(text.strip(), MAX_LESSON_LENGTH)
    rules.revise(assistant.pk)
    assistant.lessons.filter(text=text).delete()
    assistant.lessons.create(role=role, text=text, source=source)
    Lesson.objects.filter(pk__in=assistant.lessons.values("pk")[LESSONS_KEPT:]).delete()
    roster_changed.send(Assistant, assistant_id=assistant.pk)


@transaction.atomic
def unlearn(assistant_id: str, **which: str | int) -> None:
    deleted, _ = Lesson.objects.filter(assistant=assistant_id, **which).delete()
    if deleted:
        rules.revise(assistant_id)
