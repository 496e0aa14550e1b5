from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.api.errors import StoredErrorField
from roundtable import keywords
from roundtable.agenda import calls_for
from roundtable.models import Roundtable, Seat, Stage, Status, Switch, Turn
from roundtable.seating import planning
from roundtable.seating.perspectives import PRESETS
from roundtable.writing import summary_text

MAX_INTERJECTION_LENGTH = 4000
MAX_FINAL_KEYWORDS = 12
SHOWN_STAGES = [*Stage.values, "done", "failed"]


class NewRoundtableSerializer(serializers.Serializer):
    topic = serializers.CharField(max_length=planning.MAX_TOPIC_LENGTH)
    role_ids = serializers.ListField(
        child=serializers.CharField(max_length=100),
        min_length=planning.MIN_SEATS,
        max_length=planning.MAX_SEATS,
        default=None,
        allow_null=True,
    )
    preset = serializers.ChoiceField(list(PRESETS), default=None, allow_null=True)
    rounds = serializers.IntegerField(
        min_value=1, max_value=planning.MAX_ROUNDS, default=planning.ROUNDS
    )
    rounds_after_switch = serializers.IntegerField(
        min_value=1, max_value=planning.MAX_ROUNDS, default=planning.ROUNDS_AFTER_SWITCH
    )
    switch = serializers.ChoiceField(Switch.choices, default=Switch.OUTSIDE)
    auto_confirm = serializers.BooleanField(default=False)
    material_id = serializers.CharField(default="", allow_blank=True, allow_null=True)
    assistant_id = serializers.CharField(default=None, allow_null=True)


class PartSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()


class PlanSerializer(serializers.Serializer):
    roles = PartSerializer(many=True, source="first_roles")
    roles_after_switch = PartSerializer(many=True, source="second_roles")
    calls = serializers.IntegerField()


class TableOptionsSerializer(serializers.Serializer):
    perspectives = PartSerializer(many=True)
    materials = PartSerializer(many=True)
    presets = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))


class InterjectionSerializer(serializers.Serializer):
    content = serializers.CharField(max_length=MAX_INTERJECTION_LENGTH)


class ConfirmationSerializer(serializers.Serializer):
    keywords = serializers.ListField(
        child=serializers.CharField(max_length=keywords.MAX_LENGTH),
        min_length=1,
        max_length=MAX_FINAL_KEYWORDS,
        error_messages={"max_length": _("Give at most {max_length} keywords.")},
        required=False,
    )


class SeatSerializer(serializers.ModelSerializer):
    original_role = serializers.CharField(source="first_role.name")
    original_role_id = serializers.CharField(source="first_role.id")
    current_role = serializers.CharField(source="role.name")
    current_role_id = serializers.CharField(source="role.id")

    class Meta:
        model = Seat
        fields = [
            "id",
            "name",
            "original_role",
            "original_role_id",
            "current_role",
            "current_role_id",
        ]


class SpokenTurnSerializer(serializers.ModelSerializer):
    seat_id = serializers.CharField(allow_null=True)
    role = serializers.CharField(source="role_name")

    class Meta:
        model = Turn
        fields = [
            "position",
            "stage",
            "round",
            "seat_id",
            "role",
            "content",
            "keywords",
            "is_inferred",
            "created_at",
        ]


class RoundtableSerializer(serializers.ModelSerializer):
    stage = serializers.SerializerMethodField()

    class Meta:
        model = Roundtable
        fields = ["id", "topic", "stage", "status", "created_at"]

    @extend_schema_field(serializers.ChoiceField(SHOWN_STAGES))
    def get_stage(self, table: Roundtable) -> str:
        if table.status == Status.FAILED:
            return "failed"
        return "done" if table.is_over else table.stage


class TableStateSerializer(RoundtableSerializer):
    seats = SeatSerializer(many=True)
    calls = serializers.SerializerMethodField()
    summary = serializers.SerializerMethodField()
    error = StoredErrorField()

    class Meta(RoundtableSerializer.Meta):
        fields = [
            *RoundtableSerializer.Meta.fields,
            *("rounds", "rounds_after_switch", "auto_confirm", "calls", "seats"),
            *("keywords", "summary", "findings", "error"),
        ]

    def get_calls(self, table: Roundtable) -> int:
        return calls_for(len(table.seats.all()), table.rounds, table.rounds_after_switch)

    def get_summary(self, table: Roundtable) -> str:
        return summary_text(table)


class RoundtableDetailSerializer(TableStateSerializer):
    transcript = SpokenTurnSerializer(many=True, source="turns")
    votes = serializers.SerializerMethodField()

    class Meta(TableStateSerializer.Meta):
        fields = [*TableStateSerializer.Meta.fields, "votes", "speaking", "transcript"]

    def get_votes(self, table: Roundtable) -> list[dict[str, Any]]:
        return [
            {"keyword": each.keyword, "seat_ids": [turn.seat_id for turn in each.voters]}
            for each in keywords.tally(table.turns.exclude(keywords=[]))
        ]
