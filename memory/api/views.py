from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer, Serializer
from rest_framework.views import APIView

from core.access import user_of
from core.api.validation import validated
from core.jobs import running
from core.jobs.api import StartedSerializer, started
from memory import browsing, editing, forgetting, transfer
from memory.access import get_memory
from memory.api import serializers
from memory.models import Memory, Options
from memory.recall.modes import MODES
from memory.recall.search import recall
from memory.remembering import remember
from roles.access import get_assistant, get_role_of
from roles.models import Assistant


def addressed(
    request: Request, serializer: type[Serializer], data: Any
) -> tuple[Assistant, dict[str, Any]]:
    """The assistant that a request names, and the rest of what it says."""
    fields = validated(serializer, data)
    return get_assistant(user_of(request), fields.pop("assistant_id")), fields


def role_id_in(assistant: Assistant, fields: dict[str, Any]) -> str | None:
    return get_role_of(assistant, fields["role_id"]).pk if fields.get("role_id") else None


@extend_schema_view(get=extend_schema(parameters=[serializers.MemoryFilterSerializer]))
class MemoryList(generics.ListCreateAPIView):
    """An assistant's memories."""

    serializer_class = serializers.MemorySerializer
    queryset = Memory.objects.none()

    def get_queryset(self) -> QuerySet[Memory]:
        filters = serializers.MemoryFilterSerializer
        assistant, wanted = addressed(self.request, filters, self.request.query_params)
        return browsing.browse(assistant, **wanted).prefetch_related("sources")

    def perform_create(self, serializer: BaseSerializer) -> None:
        data = serializer.validated_data
        assistant = get_assistant(user_of(self.request), data.get("assistant_id"))
        given = {name: data[name] for name in ("type", "is_pinned") if name in data}
        role_id = role_id_in(assistant, data)
        serializer.instance = remember(assistant, data["content"], role_id=role_id, **given)


class MemoryDetail(generics.RetrieveUpdateDestroyAPIView):
    """A memory."""

    serializer_class = serializers.MemorySerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Memory:
        return get_memory(user_of(self.request), self.kwargs["id"])

    def perform_update(self, serializer: Any) -> None:
        memory, data = serializer.instance, serializer.validated_data
        changes = {name: data[name] for name in ("content", "type", "is_pinned") if name in data}
        if "role_id" in data:
            changes["role_id"] = role_id_in(memory.assistant, data)
        serializer.instance = editing.edit(memory, changes)

    def perform_destroy(self, instance: Memory) -> None:
        forgetting.forget(instance)


class Restore(APIView):
    """Puts a faded or replaced memory back in force."""

    @extend_schema(request=None, responses=serializers.MemorySerializer)
    def post(self, request: Request, id: str) -> Response:
        restored = editing.restore(get_memory(user_of(request), id))
        return Response(serializers.MemorySerializer(restored).data)


class Clear(APIView):
    """Stops imports, deletes every memory, and takes every past turn out of recall."""

    @extend_schema(
        request=serializers.AssistantChoiceSerializer, responses=serializers.DeletedSerializer
    )
    def post(self, request: Request) -> Response:
        assistant, _ = addressed(request, serializers.AssistantChoiceSerializer, request.data)
        running.stop(user_of(request).jobs.filter(arguments__assistant_id=assistant.pk))
        return Response({"deleted": forgetting.forget_everything(assistant.pk)})


class Recall(APIView):
    """Ranks memories and past messages against a query."""

    @extend_schema(
        request=serializers.RecallRequestSerializer, responses=serializers.RecallResponseSerializer
    )
    def post(self, request: Request) -> Response:
        assistant, data = addressed(request, serializers.RecallRequestSerializer, request.data)
        role_id = role_id_in(assistant, data)
        results = recall(assistant, data["query"], data["limit"], MODES[data["mode"]], role_id)
        return Response(serializers.RecallResponseSerializer({"results": results}).data)


class Network(APIView):
    """The commonest keywords, and their links."""

    @extend_schema(
        parameters=[serializers.NetworkQuerySerializer], responses=serializers.NetworkSerializer
    )
    def get(self, request: Request) -> Response:
        assistant, wanted = addressed(
            request, serializers.NetworkQuerySerializer, request.query_params
        )
        network = browsing.network_of(assistant, wanted["keyword"])
        return Response(serializers.NetworkSerializer(network).data)


class Export(APIView):
    """An assistant's memories as a file."""

    @extend_schema(
        parameters=[serializers.AssistantChoiceSerializer], responses=OpenApiTypes.OBJECT
    )
    def get(self, request: Request) -> HttpResponse:
        assistant, _ = addressed(
            request, serializers.AssistantChoiceSerializer, request.query_params
        )
        headers = {"Content-Disposition": content_disposition_header(True, "memories.json")}
        return HttpResponse(transfer.export(assistant), "application/json", headers=headers)


class Import(APIView):
    """Starts a job that imports memories."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=serializers.MemoryFileSerializer, responses={202: StartedSerializer})
    def post(self, request: Request) -> Response:
        assistant, data = addressed(request, serializers.MemoryFileSerializer, request.data)
        handler = transfer.import_memories
        return started(
            running.create(user_of(request), handler, data["file"], assistant_id=assistant.pk)
        )


class OptionsDetail(generics.RetrieveUpdateAPIView):
    """Learning, and the providers that memories are withheld from."""

    serializer_class = serializers.OptionsSerializer
    http_method_names = ["get", "patch"]

    def get_object(self) -> Options:
        return user_of(self.request).memory_options
