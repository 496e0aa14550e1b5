from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.access import user_of
from core.api.validation import validated
from core.errors import ForbiddenError
from fallback.models import Purpose
from fallback.statistics import KEPT_FOR, statistics_of


class ScopeSerializer(serializers.Serializer):
    purpose = serializers.ChoiceField(Purpose.choices, default=Purpose.GUIDES)
    days = serializers.IntegerField(min_value=1, max_value=KEPT_FOR.days, default=7)


class FiguresSerializer(serializers.Serializer):
    start = serializers.DateTimeField()
    decisions = serializers.IntegerField()
    fallbacks = serializers.IntegerField()
    failures = serializers.IntegerField()
    rate = serializers.FloatField()
    local_median_ms = serializers.FloatField(allow_null=True)
    local_p95_ms = serializers.FloatField(allow_null=True)
    model_median_ms = serializers.FloatField(allow_null=True)
    model_p95_ms = serializers.FloatField(allow_null=True)


class StatisticsSerializer(serializers.Serializer):
    purpose = serializers.CharField()
    total = FiguresSerializer()
    periods = FiguresSerializer(many=True)
    triggers = serializers.DictField(child=serializers.IntegerField())
    outcomes = serializers.DictField(child=serializers.IntegerField())
    errors = serializers.DictField(child=serializers.IntegerField())  # type: ignore[assignment]


class StatisticsDetail(APIView):
    """How often, and how fast, a model is asked to decide. For admins."""

    @extend_schema(parameters=[ScopeSerializer], responses=StatisticsSerializer)
    def get(self, request: Request) -> Response:
        if not user_of(request).has_perm("fallback.view_decision"):
            raise ForbiddenError
        scope = validated(ScopeSerializer, request.query_params)
        return Response(StatisticsSerializer(statistics_of(**scope)).data)
