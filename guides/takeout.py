from collections.abc import Iterator

from core.archives import ROWS_AT_ONCE, Entry, listing
from core.models import User
from guides.api.serializers import StateDetailSerializer
from guides.writing.transfer import export_guide


def entries(user: User) -> Iterator[Entry]:
    for guide in user.guides.iterator(ROWS_AT_ONCE):
        yield Entry(f"guides/{guide.pk}.yaml", [export_guide(guide)])
    yield listing("tasks.json", user.guide_sessions.all(), StateDetailSerializer)
