from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.access import user_of
from core.api.validation import validated
from talent.access import get_session
from talent.search import sessions
from talent.search.outcome import PAGE, Chip

MAX_LIMIT = 1000


class PageSerializer(serializers.Serializer):
    limit = serializers.IntegerField(min_value=1, max_value=MAX_LIMIT, default=PAGE)


class OffsetSerializer(PageSerializer):
    offset = serializers.IntegerField(min_value=0, max_value=10**6, default=0)


class QuerySerializer(PageSerializer):
    query = serializers.CharField(max_length=sessions.MAX_QUERY_LENGTH)
    session_id = serializers.RegexField(
        r"^[\w.:-]+$", source="key", max_length=200, default=None, allow_null=True, allow_blank=True
    )
    pool_id = serializers.CharField(default=None, allow_null=True)


class FilterChangeSerializer(serializers.Serializer):
    is_required = serializers.BooleanField(required=False)
    low = serializers.FloatField(required=False, allow_null=True, min_value=-1e15, max_value=1e15)
    high = serializers.FloatField(required=False, allow_null=True, min_value=-1e15, max_value=1e15)


class EvidenceSerializer(serializers.Serializer):
    criterion = serializers.CharField()
    is_met = serializers.BooleanField()
    found = serializers.CharField()


class MatchSerializer(serializers.Serializer):
    id = serializers.CharField(source="candidate.id")
    external_id = serializers.CharField(source="candidate.external_id")
    name = serializers.CharField(source="candidate.display_name")
    match_score = serializers.FloatField(source="score")
    match_reason = serializers.CharField(source="reason")
    evidence = EvidenceSerializer(many=True)


class ChipSerializer(serializers.Serializer):
    label = serializers.CharField()  # type: ignore[assignment]
    is_required = serializers.BooleanField()
    count = serializers.IntegerField()
    criterion = serializers.SerializerMethodField()

    def get_criterion(self, chip: Chip) -> dict[str, Any]:
        return chip.criterion.model_dump(
            exclude={"numbers": True, "parts": {"__all__": {"numbers"}}}
        )


class OutcomeSerializer(serializers.Serializer):
    session_id = serializers.CharField()
    pool_id = serializers.CharField()
    pool_size = serializers.IntegerField()
    intent = serializers.CharField()
    total = serializers.IntegerField()
    candidates = MatchSerializer(many=True, source="matches")
    current_total = serializers.IntegerField()
    filters = ChipSerializer(many=True)
    sort = serializers.CharField()
    unresolved = serializers.ListField(child=serializers.CharField())
    refused = serializers.ListField(child=serializers.CharField())
    query_understanding = serializers.CharField(source="understanding")
    suggestions = serializers.ListField(child=serializers.CharField())
    details = serializers.ListField(child=serializers.DictField())
    questions = serializers.ListField(child=serializers.ListField(child=serializers.CharField()))


class Search(APIView):
    """Searches a pool, or narrows a session's matches."""

    @extend_schema(request=QuerySerializer, responses=OutcomeSerializer)
    def post(self, request: Request) -> Response:
        outcome = sessions.search(user_of(request), **validated(QuerySerializer, request.data))
        return Response(OutcomeSerializer(outcome).data)


class SessionDetail(APIView):
    """A search session and its current matches."""

    @extend_schema(parameters=[OffsetSerializer], responses=OutcomeSerializer)
    def get(self, request: Request, key: str) -> Response:
        wanted = validated(OffsetSerializer, request.query_params)
        page = slice(wanted["offset"], wanted["offset"] + wanted["limit"])
        outcome = sessions.current(get_session(user_of(request), key), page)
        return Response(OutcomeSerializer(outcome).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, key: str) -> Response:
        get_session(user_of(request), key).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)


class FilterDetail(APIView):
    """A session's filter, by its place among them, from 0."""

    @extend_schema(request=FilterChangeSerializer, responses=OutcomeSerializer)
    def patch(self, request: Request, key: str, place: int) -> Response:
        changes = validated(FilterChangeSerializer, request.data)
        outcome = sessions.change_filter(user_of(request), key, place, **changes)
        return Response(OutcomeSerializer(outcome).data)

    @extend_schema(responses={200: OutcomeSerializer})
    def delete(self, request: Request, key: str, place: int) -> Response:
        return Response(
            OutcomeSerializer(sessions.remove_filter(user_of(request), key, place)).data
        )
