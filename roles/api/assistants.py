from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from core.access import get_or_raise, user_of
from core.api.validation import validated
from roles import actions
from roles.access import catalogue_for, get_assistant
from roles.api.serializers import AssistantSerializer, ImportSerializer, RoleSerializer
from roles.errors import RoleNotFoundError
from roles.models import Assistant, Role
from roles.portability.transfer import import_roles
from roles.roster import offered_by


class AssistantList(generics.ListCreateAPIView):
    """The user's assistants."""

    serializer_class = AssistantSerializer
    queryset = Assistant.objects.none()

    def get_queryset(self) -> QuerySet[Assistant]:
        return user_of(self.request).assistants.all()

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.save(user=self.request.user)


class AssistantDetail(generics.RetrieveUpdateAPIView):
    """An assistant."""

    serializer_class = AssistantSerializer
    http_method_names = ["get", "patch"]

    def get_object(self) -> Assistant:
        return get_assistant(user_of(self.request), self.kwargs["id"])


class WithinAssistant(generics.GenericAPIView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.assistant = get_assistant(user_of(request), kwargs["id"])


class RoleList(WithinAssistant, generics.ListCreateAPIView):
    """The roles that an assistant offers."""

    serializer_class = RoleSerializer
    queryset = Role.objects.none()

    def get_queryset(self) -> QuerySet[Role]:
        return Role.objects.filter(offered_by(self.assistant.pk)).select_related("provider")

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.save(assistant=self.assistant)


class RoleImport(WithinAssistant):
    """Adds the roles in a file."""

    serializer_class = ImportSerializer
    parser_classes = [MultiPartParser]

    @extend_schema(responses={201: ImportSerializer})
    def post(self, request: Request, id: str) -> Response:
        imported = import_roles(
            self.assistant, validated(ImportSerializer, request.data)["file"].read()
        )
        return Response(ImportSerializer(imported).data, status.HTTP_201_CREATED)


@extend_schema(request=None, responses={204: None})
class Adoption(WithinAssistant):
    """Whether this assistant offers a role from the catalogue."""

    def put(self, request: Request, id: str, role_id: str) -> Response:
        role = get_or_raise(catalogue_for(user_of(request)), role_id, RoleNotFoundError)
        actions.adopt(self.assistant, role)
        return Response(status=status.HTTP_204_NO_CONTENT)

    def delete(self, request: Request, id: str, role_id: str) -> Response:
        role = get_or_raise(self.assistant.adopted_roles.all(), role_id, RoleNotFoundError)
        actions.disown(self.assistant, role)
        return Response(status=status.HTTP_204_NO_CONTENT)
