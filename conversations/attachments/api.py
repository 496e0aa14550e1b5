from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.attachments.errors import AttachmentNotFoundError
from conversations.attachments.storing import store
from conversations.models import Attachment
from core.access import get_or_raise, user_of
from core.api.validation import validated


class AttachmentUploadSerializer(serializers.Serializer):
    file = serializers.FileField()


class AttachmentSerializer(serializers.ModelSerializer):
    class Meta:
        model = Attachment
        fields = ["id", "name", "kind", "size"]


class AttachmentList(APIView):
    """Uploads a picture or a document, to be sent with a message."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=AttachmentUploadSerializer, responses={201: AttachmentSerializer})
    def post(self, request: Request) -> Response:
        file = validated(AttachmentUploadSerializer, request.data)["file"]
        attachment = store(user_of(request), file.name, file.read())
        return Response(AttachmentSerializer(attachment).data, status.HTTP_201_CREATED)


class AttachmentDetail(APIView):
    """An attachment's content."""

    @extend_schema(responses={(200, "image/jpeg"): bytes, (200, "application/octet-stream"): bytes})
    def get(self, request: Request, id: str) -> HttpResponse:
        own = user_of(request).attachments.defer("text")
        attachment = get_or_raise(own, id, AttachmentNotFoundError)
        is_picture = attachment.kind == Attachment.Kind.IMAGE
        # A document is only ever downloaded, so that no page in one runs as ours.
        headers = {
            "Content-Type": "image/jpeg" if is_picture else "application/octet-stream",
            "Content-Disposition": content_disposition_header(not is_picture, attachment.name),
            "Cache-Control": "private, no-cache",
        }
        with attachment.file.open("rb") as file:
            return HttpResponse(file.read(), headers=headers)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Deletes one that has not been sent. The others go with their conversation."""
        unsent = user_of(request).attachments.filter(conversation=None).defer("text")
        get_or_raise(unsent, id, AttachmentNotFoundError).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)
