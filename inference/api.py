from rest_framework import generics, serializers

from inference.models import Provider


class ProviderSerializer(serializers.ModelSerializer):
    class Meta:
        model = Provider
        fields = ["name", "model", "is_default"]


class ProviderList(generics.ListAPIView):
    """The names that a role's `model` can take."""

    serializer_class = ProviderSerializer
    queryset = Provider.objects.all()
