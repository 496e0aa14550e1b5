from collections.abc import Sequence

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from core.access import user_of
from core.archives import chunks_of
from talent.access import get_session, get_shortlist
from talent.exporting import export
from talent.models import Pool
from talent.search.sessions import all_matches

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

spreadsheet = extend_schema(
    responses={(200, media_type): OpenApiTypes.BINARY for media_type in MEDIA_TYPES.values()}
)


class SessionExport(APIView):
    """All the current matches, best first, as `csv` or `xlsx`."""

    @spreadsheet
    def get(self, request: Request, key: str, extension: str) -> StreamingHttpResponse:
        session = get_session(user_of(request), key)
        return download(session.pool, all_matches(session), session.pool.name, extension)


class ShortlistExport(APIView):
    """A shortlist as `csv` or `xlsx`."""

    @spreadsheet
    def get(self, request: Request, id: str, extension: str) -> StreamingHttpResponse:
        shortlist = get_shortlist(user_of(request), id)
        numbers = list(shortlist.candidates.values_list("number", flat=True))
        return download(shortlist.pool, numbers, shortlist.name, extension)


def download(
    pool: Pool, numbers: Sequence[int], name: str, extension: str
) -> StreamingHttpResponse:
    filename = f"{' '.join(name.split())}.{extension}"
    return StreamingHttpResponse(
        chunks_of(export(pool, numbers, extension)),
        content_type=MEDIA_TYPES[extension],
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
