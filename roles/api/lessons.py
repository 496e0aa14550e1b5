from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from core.errors import NotFoundError
from roles.api.assistants import WithinAssistant
from roles.choosing.lessons import unlearn
from roles.models import Lesson


class LessonSerializer(serializers.ModelSerializer):
    role_id = serializers.CharField()

    class Meta:
        model = Lesson
        fields = ["id", "role_id", "text"]


class LessonList(WithinAssistant, generics.ListAPIView):
    """The messages that the user said belonged to another role. Auto learns from them."""

    serializer_class = LessonSerializer
    queryset = Lesson.objects.none()

    def get_queryset(self) -> QuerySet[Lesson]:
        return self.assistant.lessons.all()


class LessonDetail(WithinAssistant):
    """Forgets a lesson."""

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str, lesson_id: int) -> Response:
        if not self.assistant.lessons.filter(pk=lesson_id).exists():
            raise NotFoundError
        unlearn(id, pk=lesson_id)
        return Response(status=status.HTTP_204_NO_CONTENT)
