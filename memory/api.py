from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from core.access import user_of
from core.api.validation import validated
from memory import actions, serializers
from memory.access import get_memory, memories_of
from memory.models import Memory
from memory.search import search, strongest
from roles.access import get_assistant, get_role_of


@extend_schema_view(get=extend_schema(parameters=[serializers.MemoryFilterSerializer]))
class MemoryList(generics.ListCreateAPIView):
    serializer_class = serializers.MemorySerializer
    queryset = Memory.objects.none()

    def get_queryset(self) -> QuerySet[Memory]:
        user = user_of(self.request)
        wanted = validated(serializers.MemoryFilterSerializer, self.request.query_params)
        return memories_of(user).filter(assistant=get_assistant(user, wanted.get("assistant_id")))

    def perform_create(self, serializer: BaseSerializer) -> None:
        data = serializer.validated_data
        assistant = get_assistant(user_of(self.request), data.get("assistant_id"))
        role = get_role_of(assistant, data["role_id"]) if data.get("role_id") else None
        serializer.instance = actions.remember(
            assistant, data["content"], type=data.get("type"), role=role
        )


class MemoryDetail(generics.RetrieveDestroyAPIView):
    serializer_class = serializers.MemorySerializer

    def get_object(self) -> Memory:
        return get_memory(user_of(self.request), self.kwargs["id"])


class Recall(APIView):
    @extend_schema(
        request=serializers.RecallRequestSerializer, responses=serializers.RecallResponseSerializer
    )
    def post(self, request: Request) -> Response:
        data = validated(serializers.RecallRequestSerializer, request.data)
        assistant = get_assistant(user_of(request), data.get("assistant_id"))
        query, limit = data["query"], data["limit"]
        results = search(assistant, query, limit) if query else strongest(assistant, limit)
        return Response(serializers.RecallResponseSerializer({"results": results}).data)
