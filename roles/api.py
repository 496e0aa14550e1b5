from typing import Any

from django.db.models import QuerySet
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer

from core.access import user_of
from roles import actions
from roles.access import get_assistant, get_role
from roles.models import Assistant, Role
from roles.serializers import AssistantSerializer, RoleSerializer


class AssistantList(generics.ListCreateAPIView):
    serializer_class = AssistantSerializer
    queryset = Assistant.objects.none()

    def get_queryset(self) -> QuerySet[Assistant]:
        return user_of(self.request).assistants.prefetch_related("roles")

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.save(user=self.request.user)


class AssistantDetail(generics.RetrieveUpdateAPIView):
    serializer_class = AssistantSerializer
    http_method_names = ["get", "patch"]

    def get_object(self) -> Assistant:
        return get_assistant(user_of(self.request), self.kwargs["id"])


class RoleList(generics.ListCreateAPIView):
    serializer_class = RoleSerializer
    queryset = Role.objects.none()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.assistant = get_assistant(user_of(request), kwargs["id"])

    def get_queryset(self) -> QuerySet[Role]:
        return self.assistant.roles.all()

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.save(assistant=self.assistant)


class RoleDetail(generics.RetrieveUpdateDestroyAPIView):
    serializer_class = RoleSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Role:
        return get_role(user_of(self.request), self.kwargs["id"])

    def perform_destroy(self, instance: Role) -> None:
        actions.delete_role(instance)
