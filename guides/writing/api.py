from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.text import slugify
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from core.access import user_of
from core.api.parsers import JSONObjectParser
from core.api.validation import validated
from core.documents import download
from guides import access
from guides.models import Guide
from guides.writing import actions
from guides.writing.serializers import (
    GuideImportSerializer,
    GuideSerializer,
    ImportedGuideSerializer,
)
from guides.writing.transfer import export_guide, import_guide


class GuideList(generics.ListCreateAPIView):
    """The user's own guides, and the shared ones in every language."""

    serializer_class = GuideSerializer
    queryset = Guide.objects.none()

    def get_queryset(self) -> QuerySet[Guide]:
        return access.guides_of(user_of(self.request))

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.instance = actions.add_guide(user_of(self.request), serializer.validated_data)


class GuideDetail(generics.RetrieveUpdateDestroyAPIView):
    """A guide. Only admins change or delete a shared one."""

    serializer_class = GuideSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Guide:
        user, guide_id = user_of(self.request), self.kwargs["id"]
        if self.request.method == "GET":
            return access.get_guide(user, guide_id)
        action = "delete" if self.request.method == "DELETE" else "change"
        return actions.get_guide_to_change(user, guide_id, action)


class GuideImport(APIView):
    """Makes a guide from YAML, JSON or a numbered list."""

    parser_classes = [JSONObjectParser, MultiPartParser]

    @extend_schema(request=GuideImportSerializer, responses={201: ImportedGuideSerializer})
    def post(self, request: Request) -> Response:
        imported = import_guide(user_of(request), **validated(GuideImportSerializer, request.data))
        report = {**GuideSerializer(imported.guide).data, "unused_fields": imported.unused_fields}
        return Response(report, status.HTTP_201_CREATED)


class GuideExport(APIView):
    """A guide as a YAML file."""

    @extend_schema(responses={(200, "application/yaml"): dict})
    def get(self, request: Request, id: str) -> HttpResponse:
        guide = access.get_guide(user_of(request), id)
        return download(slugify(guide.name, allow_unicode=True) or id, "yaml", export_guide(guide))
