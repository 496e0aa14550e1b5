import base64
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from guides.models import Session
from guides.reading.questions import Kind
from guides.steps import MAX_STEPS
from guides.talking import MAX_TEXT_LENGTH
from guides.tracking.observing import Effect
from inference import images

LABEL = "State Query"


@extend_schema_field(str)
class PictureField(serializers.Field):
    """Base64, a data URL or an uploaded file. An address is never fetched."""

    def __init__(self) -> None:
        super().__init__(source="image_url", default=None, allow_null=True)

    def to_internal_value(self, data: Any) -> str | None:
        if isinstance(data, UploadedFile):
            return images.prepared(data.read())
        if data == "":
            return None
        try:
            encoded = data.partition(",")[2] if data.startswith("data:") else data
            content = base64.b64decode("".join(encoded.split()) + "==", b"-_")
        except (AttributeError, ValueError):
            raise images.UnreadableImageError from None
        return images.prepared(content)


class StartSerializer(serializers.Serializer):
    step = serializers.IntegerField(min_value=1, default=None, allow_null=True)


class MoveSerializer(serializers.Serializer):
    to = serializers.IntegerField(min_value=1, default=None, allow_null=True)
    by = serializers.IntegerField(min_value=-MAX_STEPS, max_value=MAX_STEPS, default=0)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not any(attrs.values()):
            raise serializers.ValidationError(_("Give `to` or `by`."))
        return attrs


class WithinSessionSerializer(serializers.Serializer):
    session_id = serializers.CharField(max_length=100)


class ObservationSerializer(WithinSessionSerializer):
    image = PictureField()
    text = serializers.CharField(
        max_length=MAX_TEXT_LENGTH, default="", allow_blank=True, allow_null=True
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (attrs["text"] or attrs["image_url"]):
            raise serializers.ValidationError(_("Give `text` or `image`."))
        return attrs


class StateQuerySerializer(WithinSessionSerializer):
    query = serializers.CharField(max_length=MAX_TEXT_LENGTH)
    image = PictureField()


class RemarkSerializer(WithinSessionSerializer):
    text = serializers.CharField(max_length=MAX_TEXT_LENGTH)
    last_reply = serializers.CharField(max_length=10_000, default="", allow_blank=True)


class StateSerializer(serializers.ModelSerializer):
    session_id = serializers.CharField(source="pk")
    confidence = serializers.FloatField()

    class Meta:
        model = Session
        fields = ["session_id", "name", "step", "total", "confidence", "is_finished", "updated_at"]


class StateDetailSerializer(StateSerializer):
    class Meta(StateSerializer.Meta):
        fields = [*StateSerializer.Meta.fields, "steps", "observations"]


class StandingSerializer(serializers.Serializer):
    step = serializers.IntegerField(source="session.step", allow_null=True)
    confidence = serializers.FloatField(source="session.confidence")
    is_finished = serializers.BooleanField(source="session.is_finished")


class ProcessedSerializer(StandingSerializer):
    effect = serializers.ChoiceField([effect.value for effect in Effect])
    observation = serializers.CharField()
    error = serializers.DictField(source="error.as_dict", default=None, allow_null=True)


class TaskReplySerializer(StandingSerializer):
    response = serializers.CharField()
    answers_question = serializers.BooleanField()


class AnswerSerializer(serializers.Serializer):
    status = serializers.CharField(default="success")
    type = serializers.CharField(default=LABEL)
    query = serializers.CharField()
    query_type = serializers.ChoiceField([kind.value for kind in Kind])
    response = serializers.CharField()
    confidence = serializers.FloatField()
    processing_time_ms = serializers.FloatField()
