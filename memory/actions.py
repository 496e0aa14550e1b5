import hashlib
import re
from collections.abc import Sequence

from django.db.models import F
from django.db.models.functions import Least, Now

from inference.text import fold, fold_name
from memory.errors import MemoryTooLongError
from memory.models import MAX_MEMORY_LENGTH, Memory
from roles.models import Assistant, Role

REPETITION_GAIN = 0.1
TYPE_CUES = {
    Memory.Type.PREFERENCE: re.compile(
        r"\b(?:prefers?|i (?:\w+ |don't )?(?:like|love|hate|dislike|enjoy)|favou?rite)\b"
        r"|喜欢|喜爱|偏好|讨厌|最爱|不?爱[吃喝看听]"
    ),
    Memory.Type.HABIT: re.compile(r"\b(?:every|usually|daily|weekly)\b|每[天周个晚年]|通常|习惯"),
}


def remember(
    assistant: Assistant, content: str, *, type: str | None = None, role: Role | None = None
) -> Memory:
    """Store the content as it was said. Said again, it strengthens the memory already there."""
    if len(content) > MAX_MEMORY_LENGTH:
        raise MemoryTooLongError(limit=MAX_MEMORY_LENGTH)
    memory, created = Memory.objects.get_or_create(
        assistant=assistant,
        fingerprint=hashlib.sha256(fold_name(content).rstrip(".!。 ").encode()).hexdigest(),
        defaults={"type": type or guess_type(content), "role": role, **Memory.indexed(content)},
    )
    if not created:
        stronger = Least(F("strength") + REPETITION_GAIN, 1.0)
        Memory.objects.filter(pk=memory.pk).update(strength=stronger)
        memory.refresh_from_db(fields=["strength"])
    return memory


def guess_type(content: str) -> str:
    folded = fold(content)
    return next((kind for kind, cue in TYPE_CUES.items() if cue.search(folded)), Memory.Type.FACT)


def note_use(memory_ids: Sequence[str]) -> None:
    # Two turns that use the same memories must not deadlock over a count.
    free = Memory.objects.filter(pk__in=memory_ids).select_for_update(skip_locked=True, no_key=True)
    Memory.objects.filter(pk__in=free.values("pk")).update(
        access_count=F("access_count") + 1, last_accessed_at=Now()
    )
