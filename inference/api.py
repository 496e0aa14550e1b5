from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from inference.builtin import progress
from inference.models import Provider


class ProviderSerializer(serializers.ModelSerializer):
    class Meta:
        model = Provider
        fields = ["name", "model", "is_default"]


class ProviderList(generics.ListAPIView):
    """The names that a role's `model` can take."""

    serializer_class = ProviderSerializer
    queryset = Provider.objects.all()


class ProgressSerializer(serializers.Serializer):
    stage = serializers.CharField(help_text=", ".join(progress.Stage))
    model = serializers.CharField()
    percent = serializers.IntegerField()
    error = serializers.CharField()
    stand_in_cause = serializers.CharField(help_text="Why the small model is answering, if it is.")


class BuiltinModelsSerializer(serializers.Serializer):
    embedder = ProgressSerializer(allow_null=True)
    chat = ProgressSerializer(allow_null=True)
    vision = ProgressSerializer(allow_null=True)


class BuiltinModels(APIView):
    """How far each built-in model has got with downloading and starting."""

    @extend_schema(responses=BuiltinModelsSerializer)
    def get(self, request: Request) -> Response:
        states = {part: progress.read(part) for part in progress.PARTS}
        return Response(BuiltinModelsSerializer(states).data)
