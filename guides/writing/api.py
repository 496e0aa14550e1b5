from django.db.models import QuerySet
from rest_framework import generics
from rest_framework.serializers import BaseSerializer

from core.access import user_of
from guides import access
from guides.models import Guide
from guides.writing import actions
from guides.writing.serializers import GuideSerializer


class GuideList(generics.ListCreateAPIView):
    """The user's own guides, and the shared ones in every language."""

    serializer_class = GuideSerializer
    queryset = Guide.objects.none()

    def get_queryset(self) -> QuerySet[Guide]:
        return access.guides_of(user_of(self.request))

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.instance = actions.add_guide(user_of(self.request), serializer.validated_data)


class GuideDetail(generics.RetrieveUpdateDestroyAPIView):
    """Only admins change or delete a shared guide."""

    serializer_class = GuideSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Guide:
        user, guide_id = user_of(self.request), self.kwargs["id"]
        if self.request.method == "GET":
            return access.get_guide(user, guide_id)
        action = "delete" if self.request.method == "DELETE" else "change"
        return actions.get_guide_to_change(user, guide_id, action)
