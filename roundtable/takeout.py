from collections.abc import Iterator

from core.archives import ROWS_AT_ONCE, Entry, document
from core.models import User
from roundtable.api.serializers import RoundtableDetailSerializer


def entries(user: User) -> Iterator[Entry]:
    for table in user.roundtables.iterator(ROWS_AT_ONCE):
        yield document(f"roundtables/{table.pk}.json", RoundtableDetailSerializer(table).data)
