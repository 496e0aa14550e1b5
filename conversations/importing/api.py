import json

from django.core.files.base import ContentFile
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.importing.formats import entries_of, read_entry
from conversations.importing.job import import_conversations
from conversations.models import Message
from core.access import user_of
from core.api.parsers import JSONObjectParser
from core.api.validation import validated
from core.errors import InvalidInputError
from core.jobs import running
from core.jobs.api import StartedSerializer, started
from roles.access import get_assistant


class ImportOptionsSerializer(serializers.Serializer):
    assistant_id = serializers.CharField(default=None, allow_null=True)
    learn = serializers.BooleanField(
        default=False, help_text="Also learn from the user's messages."
    )


class ConversationFileSerializer(ImportOptionsSerializer):
    file = serializers.FileField(help_text="Our JSON, or ChatGPT's export as JSON or ZIP.")


class SaidSerializer(serializers.Serializer):
    sender = serializers.ChoiceField(Message.Sender.choices)
    name = serializers.CharField(required=False)
    content = serializers.CharField()
    created_at = serializers.DateTimeField(required=False)


class TranscriptSerializer(serializers.Serializer):
    id = serializers.CharField(required=False, help_text="With one, a second import adds nothing.")
    title = serializers.CharField(required=False)
    is_pinned = serializers.BooleanField(required=False)
    is_archived = serializers.BooleanField(required=False)
    messages = SaidSerializer(many=True)


@extend_schema_field(TranscriptSerializer(many=True))
class TranscriptsField(serializers.ListField):
    """The schema shows our own format. The importer reads it, and other programs' too."""


class ConversationListSerializer(ImportOptionsSerializer):
    conversations = TranscriptsField()


class ConversationImport(APIView):
    """Starts a job that imports conversations."""

    parser_classes = [JSONObjectParser, MultiPartParser]

    @extend_schema(
        request={
            "application/json": ConversationListSerializer,
            "multipart/form-data": ConversationFileSerializer,
        },
        responses={202: StartedSerializer},
    )
    def post(self, request: Request) -> Response:
        is_upload = request.content_type.startswith("multipart/")
        serializer = ConversationFileSerializer if is_upload else ConversationListSerializer
        data = validated(serializer, request.data)
        user = user_of(request)
        assistant = get_assistant(user, data["assistant_id"])
        file = data["file"] if is_upload else checked(data["conversations"])
        arguments = {"assistant_id": assistant.pk, "learn": data["learn"]}
        return started(running.create(user, import_conversations, file, **arguments))


def checked(conversations: list[object]) -> ContentFile:
    """A program is told of its mistake at once. A file's bad rows are reported by the job."""
    for number, entry in enumerate(entries_of(conversations)):
        try:
            read_entry(entry)
        except InvalidInputError as error:
            raise InvalidInputError(f"conversations.{number}: {error}") from None
    return ContentFile(json.dumps(conversations).encode())
