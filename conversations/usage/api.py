from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.usage.days import next_reset
from conversations.usage.statistics import heaviest_users, quotas_of, statistics_of
from core.access import user_of
from core.api.validation import validated
from core.errors import ForbiddenError

PERMISSION = "conversations.view_dailyuse"


class PeriodSerializer(serializers.Serializer):
    days = serializers.IntegerField(min_value=1, max_value=366, default=30)


class UseSerializer(serializers.Serializer):
    turns = serializers.IntegerField()
    errors = serializers.IntegerField()  # type: ignore[assignment]
    switches = serializers.IntegerField()
    prompt_tokens = serializers.IntegerField()
    completion_tokens = serializers.IntegerField()
    tokens = serializers.IntegerField()
    mean_first_word_ms = serializers.IntegerField(allow_null=True)
    mean_reply_ms = serializers.IntegerField(allow_null=True)


class QuotaSerializer(serializers.Serializer):
    daily_turns = serializers.IntegerField(allow_null=True)
    daily_tokens = serializers.IntegerField(allow_null=True)


class UserUseSerializer(serializers.Serializer):
    username = serializers.CharField()
    total = UseSerializer()
    today = UseSerializer()
    quota = QuotaSerializer()


class UsageSerializer(serializers.Serializer):
    total = UseSerializer()
    days = serializers.DictField(child=UseSerializer(), help_text="By date, in UTC.")
    roles = serializers.DictField(child=UseSerializer(), help_text="By slug.")


class OwnUsageSerializer(UsageSerializer):
    today = UseSerializer()
    quota = QuotaSerializer()
    resets_at = serializers.DateTimeField()


class AllUsageSerializer(UsageSerializer):
    heaviest_users = UserUseSerializer(many=True)


class OwnUsage(APIView):
    """What you have used, and your quota."""

    @extend_schema(parameters=[PeriodSerializer], responses=OwnUsageSerializer)
    def get(self, request: Request) -> Response:
        user = user_of(request)
        statistics = statistics_of(user=user, **validated(PeriodSerializer, request.query_params))
        standing = {
            "today": statistics.days[max(statistics.days)],
            "quota": quotas_of([user.pk])[user.pk],
            "resets_at": next_reset(),
        }
        return Response(OwnUsageSerializer(vars(statistics) | standing).data)


class AllUsage(APIView):
    """What everyone has used. For admins."""

    @extend_schema(parameters=[PeriodSerializer], responses=AllUsageSerializer)
    def get(self, request: Request) -> Response:
        if not user_of(request).has_perm(PERMISSION):
            raise ForbiddenError
        period = validated(PeriodSerializer, request.query_params)
        figures = vars(statistics_of(**period)) | {"heaviest_users": heaviest_users(**period)}
        return Response(AllUsageSerializer(figures).data)
