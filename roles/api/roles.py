from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from core.access import user_of
from core.api.validation import validated
from core.documents import download
from inference.metering import charged_to
from roles import access, actions, versions
from roles.api import serializers
from roles.drafting import draft_examples
from roles.errors import CatalogueReadOnlyError
from roles.models import Role, RoleVersion
from roles.portability.transfer import export_role
from roles.previews import preview


class Catalogue(generics.ListCreateAPIView):
    """The shared roles. Everyone reads them; admins add to them."""

    serializer_class = serializers.RoleSerializer
    queryset = Role.objects.none()

    def get_queryset(self) -> QuerySet[Role]:
        return access.catalogue_for(user_of(self.request)).select_related("provider")

    def perform_create(self, serializer: BaseSerializer) -> None:
        if not access.keeps_catalogue(user_of(self.request)):
            raise CatalogueReadOnlyError
        serializer.save(assistant=None)


class WithinRole(generics.GenericAPIView):
    serializer_class: type[BaseSerializer] = serializers.RoleSerializer

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        get = access.get_role if request.method in SAFE_METHODS else access.get_role_to_change
        self.role = get(user_of(request), kwargs["id"])


class RoleDetail(WithinRole, generics.RetrieveUpdateDestroyAPIView):
    """A role. Only admins change one in the catalogue."""

    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Role:
        return self.role

    def perform_destroy(self, instance: Role) -> None:
        actions.delete_role(instance)


class RolePreview(WithinRole):
    """A role's final prompt, and the roles that it overlaps."""

    serializer_class = serializers.PreviewSerializer

    def get(self, request: Request, id: str) -> Response:
        among = self.role.assistant or access.get_assistant(user_of(request))
        return Response(self.get_serializer(preview(self.role, among)).data)


class RoleExport(WithinRole):
    """A role as a file."""

    @extend_schema(
        parameters=[serializers.ExportSerializer],
        responses={(200, "application/yaml"): dict, (200, "application/json"): dict},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        kind = validated(serializers.ExportSerializer, request.query_params)["format"]
        return download(self.role.slug, kind, export_role(self.role, kind))


class VersionList(WithinRole, generics.ListAPIView):
    """A role's saved versions."""

    serializer_class = serializers.VersionSerializer
    queryset = RoleVersion.objects.none()

    def get_queryset(self) -> QuerySet[RoleVersion]:
        return self.role.versions.all()


class VersionDiff(WithinRole):
    """What a version changed, or how it differs from another."""

    serializer_class = serializers.DiffSerializer

    @extend_schema(parameters=[serializers.ComparisonSerializer])
    def get(self, request: Request, id: str, number: int) -> Response:
        against = validated(serializers.ComparisonSerializer, request.query_params)["against"]
        return Response({"diff": versions.diff(versions.get_version(self.role, number), against)})


class VersionRestore(WithinRole):
    """Puts an earlier version back in force."""

    @extend_schema(request=None)
    def post(self, request: Request, id: str, number: int) -> Response:
        return Response(self.get_serializer(actions.restore(self.role, number)).data)


class ExampleDraft(generics.GenericAPIView):
    """Asks the model for example requests. Nothing is saved."""

    serializer_class = serializers.DraftSerializer

    def post(self, request: Request) -> Response:
        data = validated(serializers.DraftSerializer, request.data)
        with charged_to(user_of(request).pk):
            examples = draft_examples(
                data["name"], data.get("description", ""), data.get("capabilities", [])
            )
        return Response({"examples": examples})
