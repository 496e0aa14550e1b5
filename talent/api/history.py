"""The user's own earlier searches."""

from django.db.models import QuerySet
from rest_framework import generics, serializers

from core.access import user_of
from talent.access import get_session, sessions_of
from talent.api.serializers import LoggedSearchSerializer
from talent.models import Exchange, Session


class SearchSessionSerializer(serializers.ModelSerializer):
    session_id = serializers.CharField(source="key")
    pool_id = serializers.CharField()

    class Meta:
        model = Session
        fields = ["session_id", "pool_id", "updated_at"]


class SessionList(generics.ListAPIView):
    """The user's search sessions, the last used first."""

    serializer_class = SearchSessionSerializer
    queryset = Session.objects.none()

    def get_queryset(self) -> QuerySet[Session]:
        return sessions_of(user_of(self.request)).defer("steps", "matches")


class SessionLog(generics.ListAPIView):
    """A session's queries and answers, newest first."""

    serializer_class = LoggedSearchSerializer
    queryset = Exchange.objects.none()

    def get_queryset(self) -> QuerySet[Exchange]:
        session = get_session(user_of(self.request), self.kwargs["key"])
        return session.exchanges.filter(pool=session.pool_id).select_related("user")
